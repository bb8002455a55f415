import type { Topics } from "../fact.js";

/** Which of a server's tools a host gives its model, and under which names. */
export type ToolFacts = Record<never, never>;

export const TOOL_TOPICS: Topics<ToolFacts> = {};

/** Only some hosts do anything of this kind, so the lack of a fact is no gap. */
export const OPTIONAL_TOOL_TOPICS: readonly (keyof ToolFacts)[] = [];
