import { fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";

export const protocol: ProtocolFacts = {
  transports: fact(["stdio"], ["Its config file takes stdio only.", "issue"]),
};
