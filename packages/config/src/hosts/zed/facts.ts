import type { HostFacts } from "../../as-host/host-facts.js";
import { zed } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const zedFacts: HostFacts = {
  dialect: zed,
  checkedAgainst: "its source; the version is not known, and may be many months old",
  sources: ["https://github.com/zed-industries/zed, `crates/context_server` and `crates/agent`"],
  files,
  start,
  protocol,
  tools,
};
