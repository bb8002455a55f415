// Names that the main entry has released. They stay, so that programs which import them keep working.
import type { Connection } from "./transport.js";

/** @deprecated It does nothing: `send` and `close` always get a real `AbortSignal`. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the signature is released
export function acceptWatch(method: Connection["send" | "close"]): void {}

export type {
  /** @deprecated Use `AbortSignal`. */
  AbortWatch,
} from "./time.js";

export {
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  CAPABILITY_NAMES,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  clip,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  coerceValue,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  declaredCapabilities,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  DEFAULT_CONCURRENCY,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  DEFAULT_LIMITS,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  DEFAULT_TIMEOUT,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  dereference,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  effectOf,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  escapeUnits,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  formatDuration,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  headerParametersOf,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  INCLUDE_NAMES,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  isModern,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  isRecord,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  isSecretName,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  LEGACY_REVISIONS,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  limitExceeded,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  LOG_LEVELS,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  losesDigits,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  mapStrings,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  MASK,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  messageOf,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  MODERN_REVISIONS,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  nearest,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  type Parameter,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  parametersOf,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  parseMessage,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  pointerTo,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  preview,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  printable,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  PROTOCOL_CHOICES,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  schemaOfPrompt,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  Secrets,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  secretsOfArguments,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  secretsOfUrl,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  secretsOfValue,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  serverError,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  settlesWithin,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  sleep,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  toInventory,
  /** @deprecated Moved to `@mcp-rollcall/core/internal`. */
  weigh,
} from "./internal.js";
