import type { HostFacts } from "../../as-host/host-facts.js";
import { claudeDesktop } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const claudeDesktopFacts: HostFacts = {
  dialect: claudeDesktop,
  checkedAgainst: "docs and issue threads; the version is not known",
  sources: [
    "https://modelcontextprotocol.io/docs/tools/debugging",
    "https://github.com/anthropics/claude-code/issues/29100",
  ],
  files,
  start,
  protocol,
  tools,
};
