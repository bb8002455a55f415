import { list } from "../commands/list.js";
import type { FlagName, Flags } from "./flags.js";

/** A parsed command line. */
export interface Invocation {
  words: string[];
  /** What follows `--`: a server's command. */
  argv: string[] | undefined;
  flags: Flags;
  /** Aborts on SIGINT, SIGTERM and SIGHUP, and when stdout is closed. */
  signal: AbortSignal;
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

const TARGET = ["server", "header", "transport", "env", "cwd"] as const;
const CONNECT = [...TARGET, "timeout", "protocol", "client-capabilities", "limit"] as const;
const ROLL = [...CONNECT, "concurrency", "settle"] as const;

export const LIST: Command = {
  name: "list",
  operands: "[TARGET…]",
  summary: "List every server's status and tools (the default command)",
  example: "mcp-rollcall list mcp.json --grep file",
  flags: ["summary", "verbose", "grep", "json", ...ROLL],
  load: () => list,
};

export const COMMANDS: readonly Command[] = [LIST];
