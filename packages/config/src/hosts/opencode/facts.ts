import type { HostFacts } from "../../as-host/host-facts.js";
import { opencode } from "./dialect.js";
import { files } from "./files.js";
import { protocol } from "./protocol.js";
import { start } from "./start.js";
import { tools } from "./tools.js";

export const opencodeFacts: HostFacts = {
  dialect: opencode,
  checkedAgainst: "1.19.6",
  sources: ["https://github.com/anomalyco/opencode, `packages/opencode/src/{mcp,config}`"],
  files,
  start,
  protocol,
  tools,
};
