import type { Topics } from "../fact.js";

/** How a host speaks to a server, and which replies it takes. */
export type ProtocolFacts = Record<never, never>;

export const PROTOCOL_TOPICS: Topics<ProtocolFacts> = {};

/** Only some hosts do anything of this kind, so the lack of a fact is no gap. */
export const OPTIONAL_PROTOCOL_TOPICS: readonly (keyof ProtocolFacts)[] = [];
