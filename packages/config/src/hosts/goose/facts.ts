import type { HostFacts } from "../../as-host/host-facts.js";
import { goose } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const gooseFacts: HostFacts = {
  dialect: goose,
  checkedAgainst: "its source; the version is not known, and may be many months old",
  sources: ["https://github.com/block/goose, `crates/goose/src/agents/extension_manager.rs`"],
  files,
  start,
  protocol,
  tools,
};
