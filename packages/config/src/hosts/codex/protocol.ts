import { arrayOf, nullish, object, recordOf, satisfying, type Shape, string } from "@mcp-rollcall/core/internal";
import { fact } from "../../as-host/fact.js";
import type { ProtocolFacts } from "../../as-host/protocol/facts.js";
import { RUST_SDK } from "../../as-host/protocol/rust-sdk.js";

/** Codex goes on to `initialize` if `server/discover` gets no answer. How long it waits is not known, so this is our choice. */
const DISCOVER_MS = 10_000;

const subschema: Shape = (value, path) => (typeof value === "boolean" ? [] : keywords(value, path));
const keywords = object({
  $ref: nullish(string),
  description: nullish(string),
  enum: nullish(satisfying("an array", Array.isArray)),
  required: nullish(arrayOf(string)),
  minItems: nullish(satisfying("a number", (value) => typeof value === "number")),
  properties: nullish(recordOf(subschema)),
  additionalProperties: nullish(subschema),
  items: nullish(subschema),
  anyOf: nullish(arrayOf(subschema)),
  oneOf: nullish(arrayOf(subschema)),
  allOf: nullish(arrayOf(subschema)),
});
const rootType = object({ type: satisfying("a type that takes arguments", (value) => value !== "null") });
const inputSchema: Shape = (value, path) => [...rootType(value, path), ...keywords(value, path)];

export const protocol: ProtocolFacts = {
  transports: fact(["stdio", "http"], ["stdio and Streamable HTTP.", "source"]),
  eras: fact({ eras: "both", revision: "2025-06-18", discoverFirstMs: DISCOVER_MS }, [
    "2026-07-28 first, then `initialize` for 2025-06-18. It takes any version in answer.",
    "run",
  ]),
  capabilities: fact(
    {
      experimental: { "codex/auth-change": {} },
      extensions: { "codex/connection-lease": {} },
      elicitation: { form: {}, url: {} },
    },
    ["Elicitation, and two of its own. No roots.", "run"],
  ),
  needsToolsCapability: fact(false, ["It is asked for its tools anyway.", "run"]),
  pages: fact({ follows: true, maxPages: 100, refusesRepeats: true }, [
    "Followed. A repeated cursor, or over 100 pages, loses every tool.",
    "run",
  ]),
  replies: fact(RUST_SDK, [
    "The Rust SDK's rules: a missing field or a wrong type loses every tool. An optional field may be `null`.",
    "run",
  ]),
  outputSchemas: fact("none", ["Tolerated.", "run"]),
  inputSchemas: fact(inputSchema, [
    "A keyword with a value of the wrong type, such as `required: true`, loses that tool alone.",
    "run",
  ]),
  noise: fact({ skipsByteOrderMark: true }, ["A line of its own is skipped.", "run"]),
};
