import type { HostFacts } from "../../as-host/host-facts.js";
import { cline } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const clineFacts: HostFacts = {
  dialect: cline,
  checkedAgainst: "commit 21cb8d2525bc",
  sources: [
    "https://github.com/cline/cline, `apps/vscode/src/services/mcp` and `sdk/packages/core/src/extensions/mcp`",
  ],
  files,
  start,
  protocol,
  tools,
};
