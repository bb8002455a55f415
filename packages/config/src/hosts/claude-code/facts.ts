import type { HostFacts } from "../../as-host/host-facts.js";
import { claudeCode } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const claudeCodeFacts: HostFacts = {
  dialect: claudeCode,
  checkedAgainst: "its docs of August 2026",
  sources: ["https://code.claude.com/docs/en/mcp"],
  files,
  start,
  protocol,
  tools,
};
