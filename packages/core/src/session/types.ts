import type { Greeting, Warning } from "../definitions.js";
import type { JsonObject } from "../json.js";
import type { ConnectOptions } from "../options.js";
import type { Responders } from "../protocol/server-requests.js";
import type { JsonRpcMessage } from "../transport.js";

export const LOG_LEVELS = ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogMessage {
  level: string;
  logger?: string;
  data: unknown;
}

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

export interface TaskStatus {
  taskId: string;
  status: "working" | "input_required" | "completed" | "failed" | "cancelled";
  message?: string;
}

/** Giving `roots`, `onElicit` or `onSample` declares that capability. */
export interface SessionOptions extends ConnectOptions, Omit<Responders, "capabilities"> {
  /** The server's name, for traces. */
  name?: string;
  /** The `maxTime` of each request that gives none. */
  maxTime?: number;
  /** Gives each integer beyond `Number.MAX_SAFE_INTEGER` that the server sends as a bigint, and not rounded. */
  exactIntegers?: boolean;
  /** The least level of log messages to ask for. */
  logLevel?: LogLevel;
  onLog?: (message: LogMessage) => void;
  onNotification?: (method: string, params: JsonObject) => void;
  /** Each line that the server prints, without secrets and control characters. */
  onOutput?: (line: string) => void;
}

export interface RequestOptions {
  /** An abort cancels the request on the server, and leaves the session open. */
  signal?: AbortSignal;
  /** Milliseconds without an answer or progress. By default, the entry's timeout. */
  timeout?: number;
  /** Milliseconds in all, whatever progress comes. Then the request is cancelled. By default, there is no bound. */
  maxTime?: number;
  onProgress?: (progress: Progress) => void;
  /** Each change of status, if the call runs as a task. */
  onTaskStatus?: (status: TaskStatus) => void;
}

export interface SessionInfo extends Greeting {
  transport: string;
  warnings: Warning[];
}

/** A request as it would go out, with the handshake that must come first. */
export interface Rehearsal {
  protocolVersion: string;
  /** Empty in the modern era. */
  handshake: JsonRpcMessage[];
  request: JsonRpcMessage;
  headers: Record<string, string>;
}
