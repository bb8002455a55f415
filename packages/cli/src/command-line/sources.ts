import { existsSync } from "node:fs";
import {
  type Config,
  ConfigError,
  configLocations,
  discoverConfigs,
  type FoundConfig,
  readConfig,
  summarise,
} from "@mcp-rollcall/config";
import { nearest } from "@mcp-rollcall/core/internal";
import { printLines, stderr } from "../render/terminal.js";
import { oneLine, shortPath } from "../render/text.js";
import { askYesOrNo, canAsk } from "./ask.js";
import { COMMANDS, type Invocation } from "./commands.js";
import { UsageError } from "./usage-error.js";
import { pairs } from "./values.js";

export const STDIN = "<stdin>";

export const isUrl = (word: string): boolean => /^[a-z][\w+.-]+:\/\//i.test(word);

/** A package's or script's name says more than its launcher's. */
function nameOfCommand(argv: string[]): string {
  const isLauncher = (word: string): boolean =>
    /^(?:npx|node|uvx?|python[\d.]*|bunx?|deno|run|-.*)$/.test(word.replace(/.*[\\/]/, ""));
  const word = argv
    .slice(0, 4)
    .find((each, index) => !isLauncher(each) && !/^-(?!y$|m$|-yes$)/.test(argv[index - 1] ?? ""));
  const parts = (word ?? argv[0] ?? "")
    .split(/[\\/]/)
    .map((part) => part.replace(/\.(?:[cm]?[jt]s|py)$|(?<=.)@.*/, ""));
  return parts.findLast((part) => !/^(?:index|main|dist|build|src|\.*)$/.test(part)) ?? "server";
}

let stdin: Promise<Buffer> | undefined;

export async function readStdin(signal: AbortSignal): Promise<Buffer> {
  const [{ addAbortSignal }, { buffer }] = await Promise.all([import("node:stream"), import("node:stream/consumers")]);
  return (stdin ??= buffer(addAbortSignal(signal, process.stdin)));
}

/** A config file, `-` or a URL. */
export async function readTarget(word: string, { flags, signal }: Invocation): Promise<Config> {
  const { host } = flags;
  if (word === "-") return readConfig(STDIN, { host, content: await readStdin(signal) });
  if (isUrl(word)) {
    const headers = Object.fromEntries(pairs("header", flags.header, ":").map(([name, value]) => [name, value.trim()]));
    const name = /\/\/(?:[^/]*@)?([^/?#]*)/.exec(word)?.[1] || word.replace(/:.*/s, "");

    return readConfig({ mcpServers: { [name]: { type: flags.transport, url: word, headers } } });
  }
  if (!existsSync(word)) {
    const command = nearest(
      word,
      COMMANDS.map(({ name }) => name),
    );
    if (command) throw new UsageError(`There is no command or file named ${word}`, `Did you mean ${command}?`);
    if (/^(?:localhost|[\w.-]+:\d+)(?:\/|$)/.test(word))
      throw new UsageError(`${word}: No such file`, "A URL starts with http:// or https://.");
    if (/^(?:npx|node|uvx?|python3?|docker)$/.test(word))
      throw new UsageError(`${word}: No such file`, `A command goes after --: mcp-rollcall -- ${word} …`);
  }
  return readConfig(word, { host });
}

export function readCommand(argv: string[], { flags }: Invocation): Config {
  if (argv.length === 0) throw new UsageError("No command follows --");
  // The shell has had its turn, so what is left is meant as written.
  const entry = { command: argv, env: Object.fromEntries(pairs("env", flags.env)), cwd: flags.cwd, literal: true };
  return readConfig({ mcpServers: { [nameOfCommand(argv)]: entry } });
}

export function placesSearched(host: string | undefined): string {
  const files = configLocations().flatMap((each) =>
    host === undefined || each.host === host ? shortPath(each.file) : [],
  );
  return `Looked in:\n${[...new Set(files)].map((file) => `    ${file}`).join("\n")}`;
}

/** With no target, `--host` picks among the configs that are found. */
export function discover({ flags: { host } }: Invocation): FoundConfig[] {
  return discoverConfigs().filter((found) => host === undefined || found.host === host);
}

export function discoverOrFail(invocation: Invocation): FoundConfig[] {
  const found = discover(invocation);
  if (found.length > 0) return found;
  throw new ConfigError("No MCP config was found", {
    hint: `Name a config file, a URL, or -- and a command. ${placesSearched(invocation.flags.host)}`,
  });
}

/** A project's config came with a checkout, so what it would run is shown first. */
export async function isTrusted({ file = "", servers }: Config, { flags, signal }: Invocation): Promise<boolean> {
  const enabled = Object.entries(servers).filter(
    ([name, entry]) => entry.enabled !== false && (flags.server?.includes(name) ?? true),
  );
  if (enabled.length === 0) return true;
  const rows = enabled.map(([name, entry]) => {
    const { command, url } = summarise(entry);
    const extras = [
      Object.keys(entry.env ?? {}),
      Object.keys(entry.headers ?? {}),
      typeof entry.envFile === "string" ? entry.envFile : [],
    ].flat();
    return `  ${oneLine(`${name}: ${command?.join(" ") ?? url ?? entry.type}${extras.length > 0 ? ` (with ${extras.join(", ")})` : ""}`)}`;
  });
  printLines([`This project's ${oneLine(shortPath(file))} starts or connects to:`, ...rows], stderr);
  if (flags.yes) return true;
  if (canAsk()) return askYesOrNo("Do you trust it?", signal);
  printLines([`${stderr.yellow("Skipped.")} Pass --yes, or name the file, to run it.`], stderr);
  return false;
}
