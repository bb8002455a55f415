import type { Topics } from "../fact.js";

/** Which files a host reads, and what it makes of them. */
export type FileFacts = Record<never, never>;

export const FILE_TOPICS: Topics<FileFacts> = {};

/** Only some hosts do anything of this kind, so the lack of a fact is no gap. */
export const OPTIONAL_FILE_TOPICS: readonly (keyof FileFacts)[] = [];
