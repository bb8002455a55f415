import type { HostFacts } from "../../as-host/host-facts.js";
import { cursor } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const cursorFacts: HostFacts = {
  dialect: cursor,
  checkedAgainst: "docs and issue threads; the version is not known",
  sources: ["https://cursor.com/docs/cli/mcp", "https://github.com/awslabs/mcp/issues/1283"],
  files,
  start,
  protocol,
  tools,
};
