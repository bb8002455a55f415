import { TYPESCRIPT_SDK } from "@mcp-rollcall/core/internal";
import { fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";

export const protocol: ProtocolFacts = {
  transports: fact(["stdio", "http", "sse"], ["stdio, Streamable HTTP and HTTP+SSE.", "source"]),
  eras: fact({ eras: "legacy" }, ["`initialize` only. Its CLI asks for 2024-11-05.", "source"]),
  capabilities: fact({}, ["None.", "source"]),
  needsToolsCapability: fact(false, ["It is asked for its tools anyway.", "source"]),
  pages: fact({ follows: false }, ["Only the first is read.", "source"]),
  replies: fact(TYPESCRIPT_SDK, [
    "The extension has the TypeScript SDK's rules, which are applied here. The CLI has its own client for stdio.",
    "source",
  ]),
};
