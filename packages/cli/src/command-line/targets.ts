import { existsSync } from "node:fs";
import { type Config, describePlace, readConfig } from "@mcp-rollcall/config";
import { nearest, type ServerEntries } from "@mcp-rollcall/core";
import { oneLine } from "../render/text.js";
import { stderr } from "../render/terminal.js";
import { COMMANDS, type Invocation } from "./commands.js";
import { UsageError } from "./usage-error.js";
import { pairs, wholeNumber } from "./values.js";

export interface Targets {
  configs: Config[];
  /** The servers of all configs, under names that are unique. */
  entries: ServerEntries;
}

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

function readTarget(word: string, { flags }: Invocation): Config {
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
  return readConfig(word);
}

function readCommand(argv: string[], { flags }: Invocation): Config {
  if (argv.length === 0) throw new UsageError("No command follows --");
  const entry = { command: argv, env: Object.fromEntries(pairs("env", flags.env)), cwd: flags.cwd };
  // The shell has had its turn, so what is left is meant as written.
  return readConfig({ mcpServers: { [nameOfCommand(argv)]: { ...entry, literal: true } } });
}

export function loadTargets(invocation: Invocation, words: string[] = invocation.words): Targets {
  const { argv, flags } = invocation;
  if ((flags.header ?? flags.transport) && !words.some(isUrl))
    throw new UsageError("--header and --transport need a URL as the target");
  if ((flags.env ?? flags.cwd) && !argv) throw new UsageError("--env and --cwd need a command after --");
  if (words.length === 0 && !argv) throw new UsageError("Name a config file, a URL, or -- and a command");
  const configs = [...new Set(words)].map((word) => readTarget(word, invocation));
  if (argv) configs.push(readCommand(argv, invocation));

  const timeout = wholeNumber("timeout", flags.timeout);
  const merged = new Map<string, ServerEntries[string]>();
  for (const { file, servers } of configs) {
    for (const [name, entry] of Object.entries(servers)) {
      if (flags.server && !flags.server.includes(name)) continue;
      merged.set(
        merged.has(name) ? `${name} (${file ?? merged.size + 1})` : name,
        timeout ? { ...entry, timeout } : entry,
      );
    }
  }
  const names = configs.flatMap(({ servers }) => Object.keys(servers));
  for (const wanted of flags.server ?? []) {
    if (names.includes(wanted)) continue;
    const near = nearest(wanted, names);
    throw new UsageError(
      `There is no server named ${wanted}`,
      near ? `Did you mean ${near}?` : `There are: ${names.join(", ")}.`,
    );
  }
  return { configs, entries: Object.fromEntries(merged) };
}

/** Errors need no remark: they come back as their server's failure. */
export function remarkOnConfigs({ configs }: Targets): void {
  for (const finding of configs.flatMap(({ findings }) => findings)) {
    if (finding.severity === "warning")
      stderr.write(`${stderr.yellow("warning")} ${oneLine(`${describePlace(finding)}: ${finding.message}`)}\n`);
  }
}
