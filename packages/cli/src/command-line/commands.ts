import type { Transport } from "@mcp-rollcall/core";
import { list } from "../commands/list.js";
import type { FlagName, Flags } from "./flags.js";

/** A parsed command line. */
export interface Invocation {
  words: string[];
  /** What follows `--`: a server's command. */
  argv: string[] | undefined;
  flags: Flags;
  /** From `--plugin`. */
  transports: Transport[];
  /** Aborts on SIGINT, SIGTERM and SIGHUP, and when stdout is closed. */
  signal: AbortSignal;
  /** While set, Ctrl-C calls this and does not end the command. */
  interrupt: { handler?: () => void };
}

/** Resolves with the exit code. */
export type Run = (invocation: Invocation) => number | Promise<number>;

export interface Command {
  name: string;
  operands: string;
  summary: string;
  example: string;
  flags: readonly FlagName[];
  load(): Run | Promise<Run>;
}

const TARGET = ["server", "host", "input", "yes", "header", "transport", "env", "cwd"] as const;
const HANDSHAKE = ["timeout", "protocol", "client-capabilities", "limit"] as const;
const CONNECT = [...TARGET, ...HANDSHAKE] as const;
const ROLL = [...CONNECT, "concurrency", "settle"] as const;

const REPORT = ["json", "format", "rule", "fail-on", "settings"] as const;

const SESSION = ["root", "log-level", ...CONNECT] as const;

const exploring = (name: "call" | "read" | "prompt" | "ping" | "info" | "request") => async (): Promise<Run> =>
  (await import("../commands/explore.js")).explore(name);

export const LIST: Command = {
  name: "list",
  operands: "[TARGET…]",
  summary: "List every server's status and tools (the default command)",
  example: "mcp-rollcall list mcp.json --grep file",
  flags: ["summary", "verbose", "grep", "include", "tokens", "curl", "json", "format", ...ROLL],
  load: () => list,
};

export const COMMANDS: readonly Command[] = [
  LIST,
  {
    name: "configs",
    operands: "",
    summary: "Show the configs of this user and this project",
    example: "mcp-rollcall configs --verbose",
    flags: ["host", "verbose", "json"],
    load: async () => (await import("../commands/configs.js")).configs,
  },
  {
    name: "validate",
    operands: "[CONFIG…]",
    summary: "Find mistakes in configs, starting nothing",
    example: "mcp-rollcall validate .vscode/mcp.json",
    flags: ["host", "input", "json"],
    load: async () => (await import("../commands/validate.js")).validate,
  },
  {
    name: "check",
    operands: "[TARGET…]",
    summary: "Report failed servers, stale allowlists, drift from the lockfile, and lint",
    example: "mcp-rollcall check mcp.json --profile openai --max-tokens 20000",
    flags: ["lockfile", "profile", "tokens", "max-tokens", ...REPORT, ...ROLL],
    load: async () => (await import("../commands/check.js")).check,
  },
  {
    name: "lock",
    operands: "TARGET",
    summary: "Record every tool's definition in a lockfile",
    example: "mcp-rollcall lock mcp.json",
    flags: ["lockfile", "json", ...ROLL],
    load: async () => (await import("../commands/lock.js")).lock,
  },
  {
    name: "diff",
    operands: "OLD NEW",
    summary: "Compare two lockfiles or saved listings",
    example: "mcp-rollcall diff yesterday.json today.json --format markdown",
    flags: REPORT,
    load: async () => (await import("../commands/diff.js")).diff,
  },
  {
    name: "allow",
    operands: "CONFIG",
    summary: "Set a server's tool allowlist in its host's own keys",
    example: "mcp-rollcall allow mcp.json --server files --read-only --write",
    flags: ["tools", "read-only", "write", "json", "server", "host", "input", ...HANDSHAKE, "settle"],
    load: async () => (await import("../commands/allow.js")).allow,
  },
  {
    name: "call",
    operands: "TOOL [TARGET]",
    summary: "Call a tool",
    example: "mcp-rollcall call get-sum mcp.json --server everything --arg a=1 --arg b=2",
    flags: ["arg", "args", "output", "curl", "json", ...SESSION],
    load: exploring("call"),
  },
  {
    name: "read",
    operands: "URI [TARGET]",
    summary: "Read a resource",
    example: "mcp-rollcall read demo://resource/dynamic/text/1 mcp.json --server everything",
    flags: ["output", "curl", "json", ...SESSION],
    load: exploring("read"),
  },
  {
    name: "prompt",
    operands: "NAME [TARGET]",
    summary: "Get a prompt",
    example: "mcp-rollcall prompt args-prompt mcp.json --server everything --arg city=Oslo",
    flags: ["arg", "args", "output", "curl", "json", ...SESSION],
    load: exploring("prompt"),
  },
  {
    name: "ping",
    operands: "[TARGET]",
    summary: "Time a round trip to a server",
    example: "mcp-rollcall ping https://example.com/mcp",
    flags: ["curl", "json", ...CONNECT],
    load: exploring("ping"),
  },
  {
    name: "info",
    operands: "[TARGET]",
    summary: "Show a server's identity, versions, capabilities and instructions",
    example: "mcp-rollcall info mcp.json --server everything",
    flags: ["json", ...CONNECT],
    load: exploring("info"),
  },
  {
    name: "request",
    operands: "METHOD [TARGET]",
    summary: "Send any request",
    example: 'mcp-rollcall request logging/setLevel mcp.json --server everything --params \'{"level":"debug"}\'',
    flags: ["params", "curl", "json", ...SESSION],
    load: exploring("request"),
  },
  {
    name: "shell",
    operands: "[TARGET]",
    summary: "Explore a server over one open connection",
    example: "mcp-rollcall shell mcp.json --server everything",
    flags: ["json", ...SESSION],
    load: async () => (await import("../commands/shell.js")).shell,
  },
  {
    name: "ui",
    operands: "[TARGET…]",
    summary: "Open a local page with every server, an allowlist editor and an inspector",
    example: "mcp-rollcall ui mcp.json --port 7400",
    flags: ["port", "no-open", "lockfile", "profile", "settings", ...ROLL],
    load: async () => (await import("../commands/ui.js")).ui,
  },
  {
    name: "login",
    operands: "[TARGET]",
    summary: "Log in to a server with OAuth",
    example: "mcp-rollcall login mcp.json --server issues",
    flags: ["scope", "client-id", "client-metadata-url", "callback-port", "no-open", "json", ...CONNECT],
    load: async () => (await import("../commands/login.js")).login,
  },
  {
    name: "logout",
    operands: "[TARGET]",
    summary: "Forget and revoke a server's tokens",
    example: "mcp-rollcall logout mcp.json --server issues",
    flags: ["json", "server", "host", "input", "yes"],
    load: async () => (await import("../commands/login.js")).logout,
  },
  {
    name: "completion",
    operands: "bash|zsh|fish",
    summary: "Print a completion script for a shell",
    example: "mcp-rollcall completion fish > ~/.config/fish/completions/mcp-rollcall.fish",
    flags: [],
    load: async () => (await import("../commands/completion.js")).completion,
  },
];
