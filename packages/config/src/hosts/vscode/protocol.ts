import { approximate, fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";

export const protocol: ProtocolFacts = {
  transports: fact(["stdio", "http", "sse"], ["stdio, Streamable HTTP and HTTP+SSE.", "source"]),
  eras: approximate({ eras: "both" }, ["`initialize`. Whether it speaks 2026-07-28 is not known.", "source"]),
  capabilities: fact({ roots: { listChanged: true }, sampling: {}, elicitation: { form: {}, url: {} }, tasks: {} }, [
    "Roots, sampling, elicitation and tasks.",
    "source",
  ]),
  pages: fact({ follows: true, followsNull: true }, ["Followed. A `null` cursor does not end the list.", "source"]),
  replies: fact("lenient", ["Its own client does not check a reply as a whole.", "source"]),
};
