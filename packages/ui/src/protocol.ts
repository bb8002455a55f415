// What passes between the page and its server. The page names servers and tools; it never sends a command, URL or path.
import type { ChangedLine } from "@mcp-rollcall/config";
import type {
  Finding,
  JsonObject,
  Prompt,
  Resource,
  ResourceTemplate,
  ServerReport,
  ServerStatus,
  SessionInfo,
  Tool,
} from "@mcp-rollcall/core";

export interface ToolView {
  definition: Tool;
  tokens: number;
  isAllowed: boolean;
}

export interface ServerView {
  name: string;
  /** Its command or URL, with secrets masked. */
  address: string;
  file?: string;
  status: ServerStatus | "pending";
  report?: ServerReport;
  tools: ToolView[];
}

export interface LogLine {
  kind: "send" | "receive" | "http" | "output" | "log" | "progress";
  text: string;
}

export type PageEvent =
  | { type: "hello"; page: string; servers: ServerView[] }
  | { type: "server"; server: ServerView }
  | { type: "findings"; findings: Finding[]; isLocked: boolean }
  | { type: "log"; line: LogLine }
  | { type: "disconnected"; reason: string };

export interface Catalogue {
  info: SessionInfo;
  /** Whether curl can repeat a request. */
  isHttpPost: boolean;
  tools: Tool[];
  resources: Resource[];
  templates: ResourceTemplate[];
  prompts: Prompt[];
  /** Lists that failed. */
  problems: string[];
}

/** Arguments as typed: fields by name, or else raw JSON. */
export interface Typed {
  name: string;
  fields?: [string, string][];
  json?: string;
}

export interface Actions {
  relist(input: { server: string }): void;
  plan(input: { server: string; allowed: string[] }): {
    id: string;
    lines: ChangedLine[];
    advice?: string;
    note?: string;
  };
  save(input: { id: string }): void;
  connect(input: { server: string }): Catalogue;
  disconnect(input: object): void;
  cancel(input: object): void;
  ping(input: object): { method: string; ms: number };
  call(input: Typed & { isConfirmed: boolean }): JsonObject;
  copy(input: Typed & { as: "command" | "curl" }): string;
  toJson(input: Typed & { isPrompt: boolean }): string;
  prompt(input: Typed): JsonObject;
  read(input: { uri: string }): JsonObject;
}

export interface Problem {
  message: string;
  hint?: string;
  output?: string;
}
