import { fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";

export const protocol: ProtocolFacts = {
  transports: fact(["stdio", "http", "sse"], ["stdio, Streamable HTTP and HTTP+SSE.", "docs"]),
  capabilities: fact({ roots: {}, elicitation: {} }, ["Roots and elicitation.", "docs"]),
};
