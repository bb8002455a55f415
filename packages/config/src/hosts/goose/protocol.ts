import { approximate, fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";
import { RUST_SDK } from "../../as-host/protocol/rust-sdk.js";

export const protocol: ProtocolFacts = {
  transports: fact(
    ["stdio", "http"],
    ["stdio and Streamable HTTP. `sse` parses, but is no longer supported.", "source"],
  ),
  pages: fact({ follows: true }, ["Followed.", "source"]),
  replies: approximate(RUST_SDK, ["It uses the Rust SDK, in a version that may differ from Codex's.", "source"]),
};
