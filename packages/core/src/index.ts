export type { Greeting, Implementation, Prompt, Resource, ResourceTemplate, Tool, Warning } from "./definitions.js";
export type { EntrySource, ServerEntries, ServerEntry } from "./entry.js";
export { ERROR_CODES, isRollcallError, messageOf, RollcallError, serverError } from "./errors.js";
export type { ErrorCode, ErrorDetails, Phase, RpcError, ServerFailure } from "./errors.js";
export { takeInventory, toInventory } from "./inventory/inventory.js";
export { type Concurrency, DEFAULT_CONCURRENCY } from "./inventory/scheduler.js";
export type { Inventory, InventoryOptions, ServerReport, ServerResult, ServerStatus } from "./inventory/types.js";
export { clip, isRecord, type JsonObject, mapStrings, preview, weigh } from "./json.js";
export { type AbortWatch, acceptWatch } from "./latch.js";
export { DEFAULT_LIMITS, DEFAULT_TIMEOUT, limitExceeded, type Limits } from "./limits.js";
export { CAPABILITY_NAMES, type CapabilityName, type ConnectOptions, declaredCapabilities } from "./options.js";
export { isModern, LEGACY_REVISIONS, MODERN_REVISIONS, PROTOCOL_CHOICES } from "./protocol/revisions.js";
export type { ProtocolChoice } from "./protocol/revisions.js";
export { isSecretName, MASK, Secrets, secretsOfArguments, secretsOfUrl, secretsOfValue } from "./report/secrets.js";
export { escapeUnits, printable } from "./report/text.js";
export { formatDuration, settlesWithin, sleep } from "./time.js";
export type {
  Connection,
  JsonRpcMessage,
  OpenContext,
  SendOptions,
  TraceEvent,
  Transport,
  WireEvent,
} from "./transport.js";
export { VERSION } from "./version.js";
export { parseMessage } from "./lenient-json.js";
export type { Finding, Severity } from "./report/finding.js";
export { nearest } from "./report/near.js";
export { effectOf } from "./listing/hints.js";
export { dereference, type Parameter, parametersOf } from "./listing/parameters.js";
export { headerParametersOf, pointerTo } from "./protocol/headers.js";
export { INCLUDE_NAMES, type IncludeName } from "./listing/others.js";
export type { ElicitResult, Root } from "./protocol/server-requests.js";
export { ArgumentError, argumentsFor, coerceValue, losesDigits, schemaOfPrompt } from "./session/arguments.js";
export { connect, type Session } from "./session/session.js";
export { LOG_LEVELS } from "./session/types.js";
export type {
  LogLevel,
  LogMessage,
  Progress,
  Rehearsal,
  RequestOptions,
  SessionInfo,
  SessionOptions,
} from "./session/types.js";
export { fromSdkTransport, type SdkBridgeOptions, type SdkTransport } from "./sdk-bridge.js";
export { streamInventory } from "./inventory/stream.js";
