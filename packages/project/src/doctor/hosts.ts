// Which hosts a target concerns, and what each of them reads.
import { resolve } from "node:path";
import {
  asHostConfig,
  type Config,
  configAsWritten,
  type HostConfig,
  HOSTS_WITH_FACTS,
  isAgentHost,
  mergeConfigs,
  readAsHost,
  readEveryHost,
} from "@mcp-rollcall/config";
import { nearest } from "@mcp-rollcall/core/internal";
import { NoConfigError, ProjectError } from "../error.js";
import { findConfigs } from "../opening/discovery.js";
import type { ProjectOptions } from "../opening/open.js";
import { fileOnDisk, type ProjectState } from "../state.js";

export interface Hosts {
  configs: HostConfig[];
  /** The servers belong to no host, so each host was given all of them. */
  isComparison: boolean;
}

/** The hosts that have configs on this machine, or the one that `options.host` names. */
export function findHosts(options: ProjectOptions): Hosts {
  const { host, env, cwd } = options;
  // This also refuses a host that does not exist.
  const { searched } = findConfigs({ host, env, cwd });
  const all = host === undefined ? readEveryHost({ env, cwd }) : [readAsHost(host, { env, cwd })];
  const configs = all.filter(({ servers, findings }) => servers.length + findings.length > 0);
  if (configs.length === 0) throw new NoConfigError(searched);
  return { configs, isComparison: false };
}

function asOneConfig(configs: Config[]): Config {
  const { entries, origins } = mergeConfigs(configs.map(configAsWritten));
  const locate: Config["locate"] = (key, word) => {
    const origin = origins.get(key);
    return origin?.config.locate(origin.name, word) ?? {};
  };
  return { host: "generic", servers: entries, findings: configs.flatMap(({ findings }) => findings), locate };
}

/** The hosts of the configs that were named. A host's own files are read as its layers, in the order given. */
export function hostsOfNamed(state: ProjectState): Hosts {
  const { host: chosen, env, cwd } = state.options;
  const hostOf = (config: Config): string => chosen ?? config.host;
  const hosts = [...new Set(state.configs.map(hostOf))];
  if (!hosts.some(isAgentHost)) {
    const whole = asOneConfig(state.configs);
    return { configs: HOSTS_WITH_FACTS.map((host) => asHostConfig(host, whole)), isComparison: true };
  }
  if (!hosts.every(isAgentHost)) {
    const hint = "Examine them one at a time, or name the host of all.";
    throw new ProjectError("invalid-input", "Some of these targets belong to a host, and some to none", hint);
  }

  const configs = hosts.map((host) => {
    const own = state.configs.filter((config) => hostOf(config) === host);
    const files = own.flatMap((config) => {
      const file = fileOnDisk(state, config);
      return file === undefined ? [] : [{ file: resolve(cwd ?? ".", file), content: state.contents.get(config) }];
    });
    return files.length === own.length ? readAsHost(host, { env, cwd, files }) : asHostConfig(host, asOneConfig(own));
  });
  return { configs, isComparison: false };
}

/** Nobody knows which servers such a file has. */
const hasRefusedFile = ({ findings }: HostConfig): boolean =>
  findings.some(({ rule, server }) => rule === "host-refuses-file" && server === undefined);

/** Leaves only these servers, and the findings about them or about a whole file. A broken file may hold any server. */
export function pickFromHosts(configs: HostConfig[], wanted: readonly string[] | undefined): HostConfig[] {
  if (!wanted) return configs;
  const known = new Set(configs.flatMap(({ servers }) => servers.map(({ name }) => name)));
  const unknown = wanted.find((name) => !known.has(name));
  if (unknown !== undefined && !configs.some(hasRefusedFile)) {
    const near = nearest(unknown, known);
    const hint = near ? `Did you mean ${near}?` : `There are: ${[...known].join(", ") || "none"}.`;
    throw new ProjectError("unknown-server", `There is no server named ${unknown}`, hint);
  }
  const picked = configs.map((config) => ({
    ...config,
    servers: config.servers.filter(({ name }) => wanted.includes(name)),
    findings: config.findings.filter(({ server }) => server === undefined || wanted.includes(server)),
  }));
  return picked.filter((config) => config.servers.length > 0 || hasRefusedFile(config));
}

/** The hosts of an open project, with its picked servers. A file that it has asked about is not asked about again. */
export function hostsOfProject(
  state: ProjectState,
  options: ProjectOptions,
): { hosts: Hosts } & Pick<ProjectOptions, "onTrust" | "servers"> {
  const hosts = state.isFound ? findHosts(options) : hostsOfNamed(state);
  const onTrust: ProjectOptions["onTrust"] = async (request) =>
    state.answers.get(request.file) ?? (await options.onTrust?.(request)) === true;
  const servers = state.isPartial ? [...new Set([...state.origins.values()].map(({ name }) => name))] : undefined;
  return { hosts, onTrust, servers };
}
