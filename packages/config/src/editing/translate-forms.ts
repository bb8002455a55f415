import type { JsonObject } from "@mcp-rollcall/core";

/** How a host wants an entry written, where that is narrower than what its dialect reads. */
export interface EntryForm {
  /** The keys that state each transport. The host cannot reach a transport that is absent. */
  transports: Partial<Record<string, JsonObject>>;
  /** `list` holds the whole argv in `command`. */
  command?: "cmd" | "list";
  env?: string;
  url?: string;
  headers?: (headers: Record<string, string>) => JsonObject;
  /** The key that lists the variables to hand on under their own names. */
  passedVariables?: string;
  /** It understands `${NAME:-default}`. */
  hasFallbacks?: boolean;
  /** People write `cwd` in its files, but it does not document the key. */
  ignoresCwd?: boolean;
  /** The longest timeout that it accepts, in milliseconds. */
  longestTimeout?: number;
  /** Keys that every entry needs. What the entry itself says takes their place. */
  required?: (name: string) => JsonObject;
}

const typed = (stdio: string, http: string, sse?: string): EntryForm["transports"] => ({
  stdio: { type: stdio },
  http: { type: http },
  ...(sse && { sse: { type: sse } }),
});
const TYPED = typed("stdio", "http", "sse");
const TYPED_IF_REMOTE = { ...TYPED, stdio: {} };
/** These hosts find out for themselves which transport a URL speaks. */
const UNTYPED = { stdio: {}, http: {}, sse: {} };
const UNTYPED_WITHOUT_SSE = { stdio: {}, http: {} };
const LOCAL_OR_REMOTE = typed("local", "remote", "remote");

/** By host. A manifest describes one server and lists none, so it has no form. */
export const ENTRY_FORMS: ReadonlyMap<string, EntryForm> = new Map<string, EntryForm>([
  ["claude-desktop", { transports: { stdio: {} }, ignoresCwd: true }],
  ["claude-code", { transports: { ...TYPED, ws: { type: "ws" } }, hasFallbacks: true, ignoresCwd: true }],
  ["vscode", { transports: TYPED }],
  ["cursor", { transports: UNTYPED }],
  ["windsurf", { transports: UNTYPED, url: "serverUrl" }],
  ["cline", { transports: typed("stdio", "streamableHttp", "sse") }],
  ["roo", { transports: typed("stdio", "streamable-http", "sse"), longestTimeout: 3_600_000 }],
  ["gemini", { transports: TYPED_IF_REMOTE, hasFallbacks: true }],
  [
    "codex",
    { transports: UNTYPED_WITHOUT_SSE, headers: (headers) => ({ http_headers: headers }), passedVariables: "env_vars" },
  ],
  ["opencode", { transports: LOCAL_OR_REMOTE, command: "list", env: "environment" }],
  ["zed", { transports: UNTYPED_WITHOUT_SSE }],
  ["amazon-q", { transports: { stdio: {}, http: { type: "http" } } }],
  ["copilot", { transports: typed("local", "http", "sse"), required: () => ({ tools: ["*"] }) }],
  ["kiro", { transports: UNTYPED }],
  [
    "goose",
    {
      transports: typed("stdio", "streamable_http"),
      command: "cmd",
      env: "envs",
      url: "uri",
      passedVariables: "env_keys",
      required: (name) => ({ name, description: "", enabled: true }),
    },
  ],
  [
    "continue",
    {
      transports: typed("stdio", "streamable-http", "sse"),
      headers: (headers) => ({ requestOptions: { headers } }),
      required: (name) => ({ name }),
    },
  ],
  ["amp", { transports: UNTYPED }],
  ["mcporter", { transports: UNTYPED, hasFallbacks: true }],
  ["toolnexus", { transports: LOCAL_OR_REMOTE, command: "list", env: "environment" }],
  ["generic", { transports: TYPED_IF_REMOTE, hasFallbacks: true }],
]);
