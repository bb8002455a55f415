import { isDeepStrictEqual } from "node:util";
import {
  type AllowlistPlan,
  applyAllowlist,
  AS_WRITTEN,
  asWritten,
  type Config,
  ConfigError,
  entryBehindProxy,
  planAllowlist as planInFile,
  readBytes,
  readConfig,
  withoutWrapperLists,
} from "@mcp-rollcall/config";
import type { ServerEntries, ServerEntry, Tool } from "@mcp-rollcall/core";
import { effectOf } from "@mcp-rollcall/core/internal";
import { ProjectError } from "./error.js";
import { selectServer } from "./opening/selection.js";
import { pathIn } from "./options.js";
import { fileOnDisk, type ProjectState } from "./state.js";

export interface AllowlistChoice {
  /** By default, the only one. */
  server?: string;
  /** The tools to let through. */
  allowed: readonly string[];
  /** Every tool that the server has. */
  offered: readonly string[];
}

/** The tools that are named, and with `readOnly` those that say they are read-only. */
export function chooseTools(tools: Tool[], { names, readOnly }: { names?: string[]; readOnly?: boolean }): string[] {
  const harmless = readOnly ? tools.filter((tool) => effectOf(tool) === "read-only") : [];
  if (harmless.length === 0 && !names) {
    throw new ProjectError("no-read-only-tool", "No tool of this server says that it is read-only");
  }
  return [...harmless.map(({ name }) => name), ...(names ?? [])];
}

export function planAllowlist(state: ProjectState, { server, allowed, offered }: AllowlistChoice): AllowlistPlan {
  const { config, nameInConfig } = selectServer(state, server);
  const file = fileOnDisk(state, config);
  if (file === undefined) throw new ProjectError("no-config-file", "This server has no config file to save to");
  const { host, env, cwd } = state.options;
  const content = state.contents.get(config);
  return planInFile({ file, server: nameInConfig, allowed, offered, host, env, cwd, content });
}

function serversIn(state: ProjectState, file: string, content: Uint8Array): ServerEntries {
  const { host, env, cwd } = state.options;
  return readConfig(file, { host, env, cwd, content }).servers;
}

export function toolListsOf({ allow, deny, autoApprove, toolRules, wrapperLists }: ServerEntry = {}): ServerEntry {
  return { allow, deny, autoApprove, toolRules, wrapperLists };
}

/** Whether two entries differ in their tool lists at most. */
export function isSameServer(a: ServerEntry = {}, b: ServerEntry = {}): boolean {
  const ignored = { ...toolListsOf(), source: undefined };
  return isDeepStrictEqual({ ...withoutWrapperLists(a), ...ignored }, { ...withoutWrapperLists(b), ...ignored });
}

/** Only the tool lists are taken over. What a file now says to run has been shown to nobody. */
function reloadConfig(state: ProjectState, config: Config): void {
  const file = fileOnDisk(state, config);
  if (file === undefined) return;
  const { host, env, cwd } = state.options;
  const content = readBytes(pathIn(state.options, file));
  const { servers, findings, locate } = readConfig(file, { host, env, cwd, content });
  const earlierContent = state.contents.get(config);
  const earlier = earlierContent ? serversIn(state, file, earlierContent) : config.servers;
  for (const [name, entry] of Object.entries(config.servers)) {
    if (!isSameServer(earlier[name], servers[name])) state.outdated.add(entry);
  }
  Object.assign(config, { findings, locate });
  state.contents.set(config, content);
  for (const [key, origin] of state.origins) {
    if (origin.config !== config) continue;
    const current = entryBehindProxy(servers[origin.name] ?? {}, state.options);
    const hasSameProxy = asWritten(current) !== current && isSameServer(current, config.servers[origin.name]);
    const lists = { ...toolListsOf(current), ...(hasSameProxy && { [AS_WRITTEN]: asWritten(current) }) };
    // With a forced timeout, the project's entry is a copy of the config's.
    for (const entry of [state.entries[key], config.servers[origin.name]]) Object.assign(entry ?? {}, lists);
  }
}

export function reloadAllowlists(state: ProjectState, servers: readonly string[]): void {
  const configs = new Set(servers.map((server) => selectServer(state, server).config));
  for (const config of configs) reloadConfig(state, config);
}

/** A plan may rest on newer bytes than the entry whose tools were listed. */
function requireCurrent(state: ProjectState, config: Config, { file, server, before }: AllowlistPlan): void {
  const entry = config.servers[server];
  if (!entry) return;
  const isOutdated = state.contents.has(config)
    ? state.outdated.has(entry)
    : !isSameServer(entry, serversIn(state, file, before)[server]);
  if (!isOutdated) return;
  throw new ConfigError(`The entry of ${server} has changed since it was read, so the file is left as it is`, {
    file,
    hint: "Open the config again, and repeat the change.",
  });
}

export async function writeAllowlist(state: ProjectState, plan: AllowlistPlan, signal?: AbortSignal): Promise<void> {
  const configs = state.configs.filter(({ file }) => file === plan.file);
  for (const config of configs) requireCurrent(state, config, plan);
  await applyAllowlist(plan, { signal });
  for (const config of configs) reloadConfig(state, config);
}
