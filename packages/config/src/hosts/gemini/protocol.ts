import { TYPESCRIPT_SDK } from "@mcp-rollcall/core/internal";
import { fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";

export const protocol: ProtocolFacts = {
  transports: fact(["stdio", "http", "sse"], ["stdio, Streamable HTTP and HTTP+SSE.", "source"]),
  eras: fact({ eras: "legacy" }, ["`initialize` only, up to 2025-11-25.", "run"]),
  capabilities: fact({ roots: { listChanged: true } }, ["Roots.", "run"]),
  needsToolsCapability: fact(true, ["It is never asked for its tools.", "run"]),
  pages: fact({ follows: false }, ["Only the first is read.", "run"]),
  replies: fact(TYPESCRIPT_SDK, [
    "The TypeScript SDK's rules: one missing field, wrong type or `null` loses every tool.",
    "run",
  ]),
  outputSchemas: fact("none", ["Tolerated.", "run"]),
  otherLists: fact(
    ["prompts", "resources"],
    ["If a declared list of prompts or resources fails, every tool is lost. An unknown method is tolerated.", "run"],
  ),
  noise: fact({ isFatalLater: true }, [
    "A line of its own is skipped before the handshake. After it, one loses every tool.",
    "run",
  ]),
};
