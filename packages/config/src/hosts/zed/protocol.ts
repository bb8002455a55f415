import { fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";

export const protocol: ProtocolFacts = {
  transports: fact(["stdio", "http"], ["stdio and Streamable HTTP.", "source"]),
  eras: fact({ eras: "legacy" }, ["`initialize` only.", "source"]),
  capabilities: fact({}, ["None.", "source"]),
  needsToolsCapability: fact(true, ["It is never asked for its tools.", "source"]),
  pages: fact({ follows: false }, ["Only the first is read.", "source"]),
};
