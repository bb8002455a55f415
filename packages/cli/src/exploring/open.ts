import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { LogLevel, LogMessage, Root, ServerEntry, Session } from "@mcp-rollcall/core";
import { preview } from "@mcp-rollcall/core/internal";
import type { Invocation } from "../command-line/commands.js";
import { loadTargets, theOnlyServer } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { connect, type ConnectOptions } from "../library/connect.js";
import { printLines, stderr } from "../render/terminal.js";
import { oneLine } from "../render/text.js";
import { elicit } from "./elicit.js";

export interface Opened {
  name: string;
  entry: ServerEntry;
  session: Session;
  options: ConnectOptions;
}

function rootOf(folder: string): Root {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`--root ${folder}: No such folder`);
  return { uri: pathToFileURL(folder).href, name: basename(resolve(folder)) };
}

function printLog({ level, logger, data }: LogMessage): void {
  const text = typeof data === "string" ? data : preview(data, 2000);
  printLines([`${stderr.dim(oneLine(`[${level}${logger ? ` ${logger}` : ""}]`))} ${oneLine(text)}`], stderr);
}

/** What a command needs that makes the server do something: its log is shown, and its questions are asked. */
export function interactive({ flags }: Invocation, signal: () => AbortSignal): ConnectOptions {
  return {
    roots: flags.root?.map(rootOf),
    logLevel: flags["log-level"] as LogLevel | undefined,
    onLog: printLog,
    onElicit: (params) => elicit(params, signal()),
  };
}

/** Connects to the one server that the command line names, and closes it whatever `work` does. */
export async function withSession(
  invocation: Invocation,
  extras: ConnectOptions,
  work: (opened: Opened) => Promise<number>,
): Promise<number> {
  const targets = await loadTargets(invocation);
  const [name, entry] = theOnlyServer(targets);
  const options = { ...targets.options, ...extras, name };
  const session = await connect(entry, options);
  try {
    return await work({ name, entry, session, options });
  } finally {
    await session.close();
  }
}
