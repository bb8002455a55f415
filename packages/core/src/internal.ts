// Helpers for the packages of mcp-rollcall, which all share one version. Any release may change them.
export { messageOf, serverError } from "./errors.js";
export { parseJson, withExactIntegers } from "./exact-json.js";
export { toInventory } from "./inventory/inventory.js";
export { partOf } from "./inventory/part.js";
export { type Exchange, type Observation, observeServer } from "./inventory/observe.js";
export { concurrencyOf, DEFAULT_CONCURRENCY, schedule } from "./inventory/scheduler.js";
export { clip, isRecord, mapStrings, preview, stringifyJson, textOf, weigh } from "./json.js";
export { pointerTo, resolveLocalRef } from "./json-pointer.js";
export { LazyAbortController } from "./lazy-abort-controller.js";
export { jsonToSend, parseMessage, parseStrictMessage, sourceOf } from "./lenient-json.js";
export { DEFAULT_LIMITS, DEFAULT_TIMEOUT, limitExceeded } from "./limits.js";
export { effectOf } from "./listing/effect.js";
export { INCLUDE_NAMES } from "./listing/others.js";
export { choicesOf, dereference, type Parameter, parametersOf, takesJson, toParameters } from "./listing/parameters.js";
export { listOf, propertiesOf, targetOf } from "./listing/properties.js";
export { withRequiredFields } from "./listing/tools.js";
export { CAPABILITY_NAMES, DECLARABLE_NAMES, declaredCapabilities } from "./options.js";
export { readEnvelope } from "./protocol/envelope.js";
export { CLOSED } from "./protocol/guarded-connection.js";
export { modernMeta } from "./protocol/handshake.js";
export { headerParametersOf } from "./protocol/headers.js";
export {
  INVALID_PARAMS,
  isLegacy,
  isModern,
  LEGACY_REVISIONS,
  META_PREFIX,
  METHOD_NOT_FOUND,
  MODERN_REVISIONS,
  PROTOCOL_CHOICES,
  UNSUPPORTED_VERSION,
} from "./protocol/revisions.js";
export { Relay, type RelayEvents } from "./relay/relay.js";
export type { Waiter } from "./relay/calls.js";
export { keptEveryKey } from "./repeated-keys.js";
export { nearest } from "./report/near.js";
export { escapeUnits, printable } from "./report/text.js";
export { secretsOfArguments, secretsOfData, secretsOfEntry, secretsOfUrl, secretsOfValue } from "./secrets/find.js";
export { mapTexts, MASK, maskHeaders, Secrets } from "./secrets/secrets.js";
export { CREDENTIAL, isPlainHeader, isSecretName, isWordLike, looksGenerated } from "./secrets/signs.js";
export { coerceValue, losesDigits, schemaOfPrompt } from "./session/arguments.js";
export { fieldFault, formFaults } from "./session/form.js";
export { partsOfResult, type ResultPart } from "./session/result-parts.js";
export { requiresTask, takesTaskCalls, Task, TASKS_EXTENSION } from "./session/task.js";
export { LOG_LEVELS } from "./session/types.js";
export { compileFault } from "./strictness/output-schema.js";
export {
  arrayOf,
  boolean,
  describeFault,
  type Fault,
  nullish,
  object,
  oneOf,
  optional,
  type Path,
  recordOf,
  type ReplyRules,
  satisfying,
  type Shape,
  string,
} from "./strictness/shape.js";
export { OTHER_LISTS, STRICT_TOOL, strictPage, TYPESCRIPT_SDK } from "./strictness/typescript-sdk.js";
export { Deadline, formatDuration, settlesWithin, sleep, unlessAborted } from "./time.js";
