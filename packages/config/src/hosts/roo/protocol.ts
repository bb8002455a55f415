import { TYPESCRIPT_SDK } from "@mcp-rollcall/core/internal";
import { approximate, fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";

export const protocol: ProtocolFacts = {
  transports: fact(["stdio", "http", "sse"], ["stdio, Streamable HTTP and HTTP+SSE.", "source"]),
  eras: fact({ eras: "legacy" }, ["`initialize` only.", "source"]),
  capabilities: fact({}, ["None.", "source"]),
  needsToolsCapability: fact(false, ["It is asked for its tools anyway.", "source"]),
  pages: fact({ follows: false }, ["Only the first is read.", "source"]),
  replies: approximate(TYPESCRIPT_SDK, [
    "The rules of the TypeScript SDK 1.12, which checks fewer fields than today's.",
    "source",
  ]),
};
