import {
  type Config,
  type ConfigError,
  type InputRequest,
  mergeConfigs,
  missingInputs,
  readBytes,
} from "@mcp-rollcall/config";
import { isRecord } from "@mcp-rollcall/core/internal";
import { ProjectError } from "../error.js";
import { contextOf, type ListOptions } from "../options.js";
import type { ProjectState } from "../state.js";
import { pickServers } from "./selection.js";
import { isConfigContent, readTarget, type Target } from "./targets.js";
import type { TrustOptions } from "./trust.js";

export interface ProjectOptions extends ListOptions, TrustOptions {
  /** Milliseconds, in place of every entry's own timeout. */
  forceTimeout?: number;
  /** Asked for each `${input:id}` that has no value. Without it, such a server fails. */
  onInput?: (request: InputRequest) => string | Promise<string>;
  /** Told of each config that was found and cannot be read. The others are still used. */
  onUnreadable?: (error: ConfigError) => void;
  /** If configs are looked for and none can be used, the project has no servers. By default, that is an error. */
  allowEmpty?: boolean;
}

/** Whether a config that was found needs no question, since the user has said yes to all that it runs. */
type IsApproved = (config: Config) => boolean;

type Sources = Pick<ProjectState, "configs" | "contents" | "inMemory" | "unreadable" | "untrusted" | "answers">;

const noSources = (): Sources => ({
  configs: [],
  contents: new Map(),
  inMemory: new Set(),
  unreadable: [],
  untrusted: [],
  answers: new Map(),
});

function readNamed(targets: readonly Target[], options: ProjectOptions): Sources {
  const sources = noSources();
  if (targets.length === 0) throw new ProjectError("no-config", "The list of targets is empty");
  for (const target of new Set(targets)) {
    if (isHostTarget(target)) throw new ProjectError("invalid-input", "{ host } cannot be one of several targets");
    const { config, content } = readTarget(target, options);
    sources.configs.push(config);
    if (content) sources.contents.set(config, content);
    if (isConfigContent(target)) sources.inMemory.add(config);
  }
  return sources;
}

async function readFound(options: ProjectOptions, isApproved?: IsApproved): Promise<Sources> {
  const sources = noSources();
  const { findConfigs, findConfigsOrFail } = await import("./discovery.js");
  const { isTrusted } = await import("./trust.js");
  const found = options.allowEmpty ? findConfigs(options).found : findConfigsOrFail(options);
  // Before any question, since a file can change while a person thinks.
  for (const { config, file } of found) if (config) sources.contents.set(config, readBytes(file));
  const onTrust: TrustOptions["onTrust"] = async (request) => {
    const answer = (await options.onTrust?.(request)) === true;
    sources.answers.set(request.file, answer);
    return answer;
  };
  for (const { config, error, scope, file } of found) {
    if (error) {
      sources.unreadable.push(error);
      options.onUnreadable?.(error);
    }
    if (!config) continue;
    if (scope !== "user" && isApproved?.(config)) sources.answers.set(config.file ?? file, true);
    if (scope === "user" || isApproved?.(config) || (await isTrusted(config, { ...options, onTrust })))
      sources.configs.push(config);
    else sources.untrusted.push(config);
  }
  if (sources.configs.length === 0 && !options.allowEmpty)
    throw new ProjectError("no-config", "No config is left to use");
  return sources;
}

const mayHaveProxy = ({ servers }: Config): boolean =>
  Object.values(servers).some(({ command }) => command?.includes("proxy"));

export function isHostTarget(target: unknown): target is { host: string } {
  return isRecord(target) && typeof target.host === "string" && Object.keys(target).length === 1;
}

/** Reads the targets, or finds the configs if none is given. It may ask, and it starts nothing. */
export async function loadState(
  target: Target | readonly Target[] | undefined,
  given: ProjectOptions,
  isApproved?: IsApproved,
): Promise<ProjectState> {
  if (isHostTarget(target)) return loadState(undefined, { ...given, host: target.host });
  const options = { ...given, ...contextOf(given) };
  const sources = target === undefined ? await readFound(options, isApproved) : readNamed([target].flat(), options);
  if (sources.configs.some(mayHaveProxy)) (await import("./wrappers.js")).seeThroughProxies(sources, options);
  const { entries, origins } = pickServers(mergeConfigs(sources.configs), options.servers);

  const { forceTimeout, onInput } = options;
  if (forceTimeout !== undefined) {
    for (const [name, entry] of Object.entries(entries)) entries[name] = { ...entry, timeout: forceTimeout };
  }
  if (onInput) {
    for (const request of missingInputs(entries, options)) {
      options.inputs = { ...options.inputs, [request.id]: await onInput(request) };
    }
  }
  return {
    ...sources,
    target,
    entries,
    origins,
    options,
    outdated: new Set(),
    isFound: target === undefined,
    isPartial: options.servers !== undefined,
  };
}
