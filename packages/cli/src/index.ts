export {
  applyToolFilter,
  ConfigError,
  configLocations,
  discoverConfigs,
  findStaleNames,
  HOSTS,
  mergeConfigs,
} from "@mcp-rollcall/config";
export {
  missingInputs,
  parseMcpConfig,
  planAllowlist,
  readConfig,
  validateConfig,
  writeAllowlist,
} from "@mcp-rollcall/config";
export type {
  AllowlistPlan,
  AllowlistRequest,
  Config,
  FoundConfig,
  ReadOptions,
  ToolFilter,
  Validation,
} from "@mcp-rollcall/config";
export { isRollcallError, RollcallError } from "@mcp-rollcall/core";
export type {
  Connection,
  ErrorCode,
  Finding,
  Inventory,
  JsonRpcMessage,
  Limits,
  OpenContext,
  SendOptions,
  ServerEntries,
  ServerEntry,
  ServerFailure,
  ServerReport,
  ServerResult,
  ServerStatus,
  Tool,
  TraceEvent,
  Transport,
  Warning,
} from "@mcp-rollcall/core";
export { listMcpTools, type ListOptions, streamMcpTools } from "./library/list.js";
export {
  applyRuleLevels,
  createLockfile,
  diffInventories,
  estimateTokens,
  formatLockfile,
  hasFailed,
} from "@mcp-rollcall/audit";
export {
  lintInventory,
  LockfileError,
  parseLockfile,
  toGithubAnnotations,
  toMarkdown,
  toSarif,
} from "@mcp-rollcall/audit";
export type { Lockfile, ProfileName, RuleLevels, TokenEstimate } from "@mcp-rollcall/audit";
export { checkInventory, checkMcpConfig, type CheckOptions, type CheckResult } from "./library/check.js";
export { type LockConfigOptions, lockMcpConfig, type LockResult } from "./library/lock.js";
export { ArgumentError, argumentsFor } from "@mcp-rollcall/core";
export type {
  ElicitResult,
  Prompt,
  Rehearsal,
  RequestOptions,
  Resource,
  ResourceTemplate,
  Session,
  SessionInfo,
} from "@mcp-rollcall/core";
export { connect, type ConnectOptions } from "./library/connect.js";
export { toCurlScript } from "./library/curl.js";
export { fromSdkTransport } from "@mcp-rollcall/core";
export type { CredentialStore, Grant, OAuthOptions } from "@mcp-rollcall/oauth";
export { login, type LoginOptions, logout } from "./library/login.js";
