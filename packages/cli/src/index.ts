export { type Config, ConfigError, parseMcpConfig, readConfig, type ReadOptions } from "@mcp-rollcall/config";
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
export { listMcpTools, type ListOptions } from "./library.js";
