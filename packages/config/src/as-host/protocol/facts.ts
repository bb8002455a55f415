import type { IncludeName, JsonObject, Opening } from "@mcp-rollcall/core";
import type { ReplyRules, Shape } from "@mcp-rollcall/core/internal";
import type { Fact, Topics } from "../fact.js";

export type HostTransport = "stdio" | "http" | "sse" | "ws";

/** `legacy` is the `initialize` handshake alone. `both` adds revision 2026-07-28. */
export type Eras = "legacy" | "both";

export interface EraRule extends Opening {
  eras: Eras;
  /** Where it differs for a local process. */
  overStdio?: (hostEnv: Record<string, string | undefined>) => Eras;
}

export interface PagingRule {
  follows: boolean;
  /** Beyond this many pages, every tool is lost. */
  maxPages?: number;
  /** A cursor that comes a second time costs every tool. */
  refusesRepeats?: true;
  /** `"nextCursor": null` is taken for a cursor. */
  followsNull?: true;
}

/** Which output schemas cost every tool, of those that Ajv cannot compile. */
export type OutputSchemaRule = "none" | "all" | "all-but-references";

/** The host parses stdout line by line, and skips a line that is no message. */
export interface NoiseRule {
  /** After the handshake, such a line costs every tool. */
  isFatalLater?: true;
  skipsByteOrderMark?: true;
}

/** How a host speaks to a server, and which replies it takes. */
export interface ProtocolFacts {
  transports?: Fact<readonly HostTransport[]>;
  eras?: Fact<EraRule>;
  /** The `capabilities` that it sends. With `roots`, it answers `roots/list` with the project's folder. */
  capabilities?: Fact<JsonObject>;
  needsToolsCapability?: Fact<boolean>;
  pages?: Fact<PagingRule>;
  replies?: Fact<ReplyRules | "lenient">;
  outputSchemas?: Fact<OutputSchemaRule>;
  /** A tool whose `inputSchema` has another shape is left out, and the others stay. */
  inputSchemas?: Fact<Shape>;
  /** It asks for these lists too, and drops the server if one fails. */
  otherLists?: Fact<readonly IncludeName[]>;
  noise?: Fact<NoiseRule>;
}

export const PROTOCOL_TOPICS: Topics<ProtocolFacts> = {
  transports: "Transports",
  eras: "Protocol revisions",
  capabilities: "Capabilities that it declares",
  needsToolsCapability: "A server without the tools capability",
  pages: "Pages of a tool list",
  replies: "Replies that it rejects",
  outputSchemas: "Output schemas that do not compile",
  inputSchemas: "Input schemas that it cannot convert",
  otherLists: "Other lists that it needs",
  noise: "Noise on stdout",
};

/** Only some hosts do anything of this kind, so the lack of a fact is no gap. */
export const OPTIONAL_PROTOCOL_TOPICS: readonly (keyof ProtocolFacts)[] = ["inputSchemas", "otherLists"];
