import { type Config, describePlace, type Merged, mergeConfigs, missingInputs } from "@mcp-rollcall/config";
import type { Inventory, ServerEntry } from "@mcp-rollcall/core";
import { nearest } from "@mcp-rollcall/core/internal";
import { listEntries, type ListOptions } from "../library/list.js";
import { renderError } from "../render/failure.js";
import { withProgress } from "../render/progress.js";
import { stderr } from "../render/terminal.js";
import { oneLine } from "../render/text.js";
import { askText, canAsk } from "./ask.js";
import type { Invocation } from "./commands.js";
import { discoverOrFail, isTrusted, isUrl, readCommand, readTarget } from "./sources.js";
import { tuneFor } from "./tuning.js";
import { UsageError } from "./usage-error.js";
import { listOptionsOf, wholeNumber } from "./values.js";

export interface Targets extends Merged {
  configs: Config[];
  options: ListOptions;
  /** A config that was found could not be read, and has been reported. */
  hasUnreadable: boolean;
  /** A project's config was found and not trusted. */
  hasSkipped: boolean;
}

type Sources = Pick<Targets, "configs" | "hasUnreadable" | "hasSkipped">;

async function readSources(invocation: Invocation): Promise<Sources> {
  const { words, argv, flags } = invocation;
  if ((flags.header ?? flags.transport) && !words.some(isUrl))
    throw new UsageError("--header and --transport need a URL as the target");
  if ((flags.env ?? flags.cwd) && !argv) throw new UsageError("--env and --cwd need a command after --");
  const sources: Sources = { configs: [], hasUnreadable: false, hasSkipped: false };
  for (const word of new Set(words)) sources.configs.push(await readTarget(word, invocation));
  if (argv) sources.configs.push(readCommand(argv, invocation));
  if (sources.configs.length > 0) return sources;

  for (const { config, error, scope } of discoverOrFail(invocation)) {
    if (!config) {
      stderr.write(renderError(error, stderr));
      sources.hasUnreadable = true;
    } else if (scope === "user" || (await isTrusted(config, invocation))) sources.configs.push(config);
    else sources.hasSkipped = true;
  }
  if (sources.configs.length === 0) throw new UsageError("No config is left to use");
  return sources;
}

/** `--server` takes a name as its config has it, or as the merged output shows it. */
export function pickServers(merged: Merged, wanted: readonly string[] | undefined): Merged {
  if (!wanted) return merged;
  const all = [...merged.origins];
  for (const name of wanted) {
    if (all.some(([key, origin]) => key === name || origin.name === name)) continue;
    const near = nearest(
      name,
      all.map(([, origin]) => origin.name),
    );
    const hint = near ? `Did you mean ${near}?` : `There are: ${all.map(([key]) => key).join(", ") || "none"}.`;
    throw new UsageError(`There is no server named ${name}`, hint);
  }
  const picked = all.filter(([key, origin]) => wanted.includes(key) || wanted.includes(origin.name));
  return {
    origins: new Map(picked),
    entries: Object.fromEntries(picked.map(([key]) => [key, merged.entries[key] as ServerEntry])),
  };
}

/** From the command line to entries and options that are ready to connect with. It may ask the user. */
export async function loadTargets(invocation: Invocation): Promise<Targets> {
  const { flags, signal } = invocation;
  const options = listOptionsOf(invocation);
  const timeout = wholeNumber("timeout", flags.timeout);
  const sources = await readSources(invocation);
  const { entries, origins } = pickServers(mergeConfigs(sources.configs), flags.server);
  tuneFor(entries);
  if (timeout) for (const entry of Object.values(entries)) entry.timeout = timeout;

  for (const { id, description, isSecret } of canAsk() ? missingInputs(entries, options) : []) {
    options.inputs = {
      ...options.inputs,
      [id]: await askText(description ? `${description} (${id})` : id, signal, isSecret),
    };
  }
  return { ...sources, entries, origins, options };
}

export function theOnlyServer({ entries }: Merged): [name: string, entry: ServerEntry] {
  const all = Object.entries(entries);
  const enabled = all.filter(([, entry]) => entry.enabled !== false);
  const [only, other] = enabled.length > 0 ? enabled : all;
  if (!only) throw new UsageError("The config has no servers");
  if (other)
    throw new UsageError("Pick one server with --server", `There are: ${all.map(([name]) => name).join(", ")}.`);
  return only;
}

export function listTargets({ entries, options }: Pick<Targets, "entries" | "options">): Promise<Inventory> {
  return withProgress(Object.keys(entries), (onServer) => listEntries(entries, { ...options, onServer }));
}

/** What changes how a config is read. Errors come back as their server's failure, and the rest is for `validate`. */
export function remarkOnConfigs({ configs }: Targets): void {
  for (const finding of configs.flatMap(({ findings }) => findings)) {
    if (
      finding.severity !== "warning" ||
      !["duplicate-name", "timeout-unit", "misspelt-key", "ignored-key"].includes(finding.rule)
    )
      continue;
    stderr.write(`${stderr.yellow("warning")} ${oneLine(`${describePlace(finding)}: ${finding.message}`)}\n`);
  }
}
