/** Newest first. These begin with `initialize` and may hold a session. */
export const LEGACY_REVISIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"] as const;
/** Newest first. These are stateless: every request carries `_meta`. */
export const MODERN_REVISIONS = ["2026-07-28"] as const;

export const PROTOCOL_CHOICES = ["auto", "modern", "legacy", ...MODERN_REVISIONS, ...LEGACY_REVISIONS] as const;
export type ProtocolChoice = (typeof PROTOCOL_CHOICES)[number];

export const META_PREFIX = "io.modelcontextprotocol/";
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const HEADER_MISMATCH = -32020;
export const UNSUPPORTED_VERSION = -32022;
export const URL_ELICITATION_REQUIRED = -32042;

export const isLegacy = (version: unknown): boolean => LEGACY_REVISIONS.some((known) => known === version);
export const isModern = (version: unknown): boolean => MODERN_REVISIONS.some((known) => known === version);
