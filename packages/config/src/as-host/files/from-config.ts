import type { Config } from "../../reading/config.js";
import { certainDialect } from "../../reading/recognise.js";
import type { HostConfig, HostServer } from "../host-config.js";

/** Takes a config's entries as they were read. `projectFiles` are those that came with a checkout. */
export function serversOfConfig(config: Config, projectFiles: string[] = []): HostServer[] {
  return Object.entries(config.servers).map(([name, entry]): HostServer => {
    const server = { name, raw: {}, entry, projectFiles, locate: (word?: string) => config.locate(name, word) };
    if (entry.enabled === false) {
      return { ...server, state: "off", reason: entry.disabledReason ?? "It is switched off in its entry." };
    }
    return entry.invalid ? { ...server, state: "lost", reason: entry.invalid } : { ...server, state: "on" };
  });
}

/** Throws a `ConfigError` for an unknown host. */
export const nameOfHost = (host: string): string => certainDialect(host, undefined)?.name ?? host;

/** The servers of a config that belongs to no host, as if they had been written correctly for this one. */
export function asHostConfig(host: string, config: Config): HostConfig {
  return {
    host,
    name: nameOfHost(host),
    files: config.file === undefined ? [] : [config.file],
    settings: {},
    servers: serversOfConfig(config),
    findings: [...config.findings],
  };
}
