import type { HostFacts } from "../../as-host/host-facts.js";
import { gemini } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const geminiFacts: HostFacts = {
  dialect: gemini,
  checkedAgainst: "0.72.0",
  sources: [
    "https://github.com/google-gemini/gemini-cli, `packages/core/src/tools/mcp-client.ts` and `packages/cli/src/config`",
  ],
  files,
  start,
  protocol,
  tools,
};
