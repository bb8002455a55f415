import type { HostFacts } from "../../as-host/host-facts.js";
import { vscode } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const vscodeFacts: HostFacts = {
  dialect: vscode,
  checkedAgainst: "its source; the version is not known, and may be many months old",
  sources: ["https://github.com/microsoft/vscode, `src/vs/workbench/contrib/mcp/common`"],
  files,
  start,
  protocol,
  tools,
};
