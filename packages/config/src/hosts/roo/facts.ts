import type { HostFacts } from "../../as-host/host-facts.js";
import { roo } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const rooFacts: HostFacts = {
  dialect: roo,
  checkedAgainst: "commit cb836567180a",
  sources: ["https://github.com/RooCodeInc/Roo-Code, `src/services/mcp/McpHub.ts`"],
  files,
  start,
  protocol,
  tools,
};
