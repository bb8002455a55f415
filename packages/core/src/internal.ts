// Helpers for the packages of mcp-rollcall, which all share one version. Any release may change them.
export { messageOf, serverError } from "./errors.js";
export { toInventory } from "./inventory/inventory.js";
export { DEFAULT_CONCURRENCY } from "./inventory/scheduler.js";
export { clip, isRecord, mapStrings, preview, textOf, weigh } from "./json.js";
export { pointerTo, resolveLocalRef } from "./json-pointer.js";
export { parseMessage } from "./lenient-json.js";
export { DEFAULT_LIMITS, DEFAULT_TIMEOUT, limitExceeded } from "./limits.js";
export { effectOf } from "./listing/effect.js";
export { INCLUDE_NAMES } from "./listing/others.js";
export { choicesOf, dereference, type Parameter, parametersOf, takesJson } from "./listing/parameters.js";
export { CAPABILITY_NAMES, declaredCapabilities } from "./options.js";
export { headerParametersOf } from "./protocol/headers.js";
export { isModern, LEGACY_REVISIONS, MODERN_REVISIONS, PROTOCOL_CHOICES } from "./protocol/revisions.js";
export { nearest } from "./report/near.js";
export {
  isSecretName,
  MASK,
  maskHeaders,
  Secrets,
  secretsOfArguments,
  secretsOfUrl,
  secretsOfValue,
} from "./report/secrets.js";
export { escapeUnits, printable } from "./report/text.js";
export { coerceValue, losesDigits, schemaOfPrompt } from "./session/arguments.js";
export { partsOfResult, type ResultPart } from "./session/result-parts.js";
export { LOG_LEVELS } from "./session/types.js";
export { formatDuration, settlesWithin, sleep } from "./time.js";
