import { TYPESCRIPT_SDK } from "@mcp-rollcall/core/internal";
import { fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";

export const protocol: ProtocolFacts = {
  transports: fact(["stdio", "http", "sse"], ["stdio, Streamable HTTP and HTTP+SSE.", "source"]),
  eras: fact({ eras: "legacy" }, ["`initialize` only, up to 2025-11-25.", "run"]),
  capabilities: fact({ roots: {} }, ["Roots.", "run"]),
  needsToolsCapability: fact(true, ["It is never asked for its tools.", "run"]),
  pages: fact(
    { follows: true, maxPages: 1000, refusesRepeats: true },
    ["Followed. A repeated cursor loses every tool.", "run"],
    ["So do over 1000 pages.", "source"],
  ),
  replies: fact(TYPESCRIPT_SDK, [
    "The TypeScript SDK's rules: one missing field, wrong type or `null` loses every tool.",
    "run",
  ]),
  outputSchemas: fact("all-but-references", [
    "A dangling `$ref` or a wrong shape is tolerated. An unknown type or a bad pattern loses every tool.",
    "run",
  ]),
  noise: fact({}, ["A line of its own is skipped.", "run"]),
};
