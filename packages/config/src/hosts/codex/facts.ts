import type { HostFacts } from "../../as-host/host-facts.js";
import { codex } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const codexFacts: HostFacts = {
  dialect: codex,
  checkedAgainst: "0.177.3; its source may be older",
  sources: ["https://github.com/openai/codex, `codex-rs/{config,codex-mcp,rmcp-client}`"],
  files,
  start,
  protocol,
  tools,
};
