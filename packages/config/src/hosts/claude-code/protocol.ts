import { TYPESCRIPT_SDK } from "@mcp-rollcall/core/internal";
import { approximate, fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";

export const protocol: ProtocolFacts = {
  transports: fact(["stdio", "http", "sse", "ws"], ["stdio, Streamable HTTP, HTTP+SSE and WebSocket.", "docs"]),
  eras: fact({ eras: "both", overStdio: (env) => (env.MCP_PROTOCOL_NEGOTIATION === "auto" ? "both" : "legacy") }, [
    "Both eras over HTTP. Over stdio `initialize` only, unless `MCP_PROTOCOL_NEGOTIATION=auto`.",
    "docs",
  ]),
  capabilities: fact({ roots: {}, elicitation: {} }, ["Roots and elicitation.", "docs"]),
  pages: fact({ follows: true }, ["Followed.", "docs"]),
  replies: approximate(TYPESCRIPT_SDK, [
    "It uses the TypeScript SDK: version 2, or version 1 on cloud providers.",
    "docs",
  ]),
};
