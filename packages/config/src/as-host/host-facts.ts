import type { Dialect } from "../hosts/dialect.js";
import type { FileFacts } from "./files/facts.js";
import type { ProtocolFacts } from "./protocol/facts.js";
import type { StartFacts } from "./start/facts.js";
import type { ToolFacts } from "./tools/facts.js";

/** All that we know of what one host does with its servers, layer by layer. */
export interface HostFacts {
  dialect: Dialect;
  /** The version, commit or date that the evidence is from. */
  checkedAgainst: string;
  /** Where to check the facts again. */
  sources: string[];
  files: FileFacts;
  start: StartFacts;
  protocol: ProtocolFacts;
  tools: ToolFacts;
}
