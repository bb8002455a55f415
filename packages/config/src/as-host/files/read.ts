import { resolve } from "node:path";
import { contextOf, type ContextOptions } from "../../context.js";
import { discoverConfigs, type FoundConfig, placesOf, projectFolders } from "../../discovery.js";
import { parkedEntries } from "../../editing/parked.js";
import { ConfigError } from "../../error.js";
import { factsOf, HOST_FACTS } from "../../hosts/facts.js";
import { HOSTS } from "../../hosts/index.js";
import { readConfig } from "../../reading/config.js";
import { sideFileReader } from "../../syntax/side-file.js";
import { findingOfError } from "../../validation/validate.js";
import { projectOf } from "../../variables/workspace.js";
import type { HostConfig } from "../host-config.js";
import type { HostFacts } from "../host-facts.js";
import { assemble } from "./assemble.js";
import type { FileScope, Source } from "./facts.js";
import { nameOfHost, serversOfConfig } from "./from-config.js";
import { existingSources, openLayer } from "./layers.js";
import { usualPlaces } from "./rules.js";

export interface NamedFile {
  file: string;
  /** In place of reading the file. */
  content?: Uint8Array;
}

export interface ReadAsHostOptions extends ContextOptions {
  /** Read in place of the host's own, from the lowest precedence. The user named them, so they need no trust. */
  files?: NamedFile[];
}

export function scopeOf(options: ContextOptions): FileScope {
  const context = contextOf(options);
  const cwd = resolve(context.cwd);
  const folders = projectFolders(cwd, context.home).toReversed();
  return { ...placesOf(context, process.platform), cwd, projectFolders: folders, sideFile: sideFileReader() };
}

function foundSources({ dialect, files }: HostFacts, scope: FileScope): Source[] {
  const sources = files.places?.value.all(scope) ?? usualPlaces(dialect, scope);
  const wanted = sources.filter((source) => source.scope !== "system" || !scope.env.MCP_ROLLCALL_NO_SYSTEM);
  return existingSources(wanted, scope.cwd);
}

function namedSources(named: NamedFile[], { dialect, files }: HostFacts, scope: FileScope): Source[] {
  return named.flatMap(({ file: given, content }) => {
    const file = resolve(scope.cwd, given);
    const isOfProject = projectOf({ file, host: dialect.id }, scope.home) !== undefined;
    const source: Source = { file, content, scope: isOfProject ? "project" : "user" };
    const sources = files.places?.value.named?.(source, scope) ?? [source];
    // A named file that is missing is a finding. A side file may be missing.
    return sources.flatMap((each) => (each.file === file ? each : existingSources([each], scope.cwd)));
  });
}

function readSources(sources: Source[], facts: HostFacts, scope: FileScope, isNamed: boolean): HostConfig {
  const layers = sources.map((source) => openLayer(source, facts));
  const config = assemble(layers, facts, scope, isNamed);
  for (const { file } of sources) {
    for (const [name, entry] of parkedEntries(file, facts.dialect, scope)) {
      if (config.servers.some((server) => server.name === name)) continue;
      const reason = entry.disabledReason;
      config.servers.push({ name, raw: {}, entry, projectFiles: [], state: "off", reason, locate: () => ({ file }) });
    }
  }
  return config;
}

function readNamed({ file, content }: NamedFile, host: string, { cwd, env }: ContextOptions): FoundConfig {
  const location = { file, host, scope: "user" } as const;
  try {
    return { ...location, config: readConfig(file, { host, content, cwd, env }) };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { ...location, error };
  }
}

/** For a host of which we know only the dialect. Of two servers of one name, the later is taken. */
function fromConfigs(host: string, found: FoundConfig[]): HostConfig {
  const servers = found.flatMap(({ config, file, scope }) =>
    config ? serversOfConfig(config, scope === "project" ? [file] : []) : [],
  );
  const name = nameOfHost(host);
  const byName = new Map(servers.map((server) => [server.name, server]));
  const findings = found.flatMap(({ config, error }) => (error ? [findingOfError(error)] : (config?.findings ?? [])));
  for (const server of servers.filter((each) => byName.get(each.name) !== each)) {
    const message = `A later file has an entry of the same name, which is the one shown. Which ${name} uses is not known`;
    const hint = "To have both, rename one of them.";
    findings.push({
      rule: "host-overrides",
      severity: "warning",
      message,
      hint,
      server: server.name,
      ...server.locate(),
    });
  }
  return { host, name, files: found.map(({ file }) => file), settings: {}, servers: [...byName.values()], findings };
}

/** Reads a host's files as the host does. A bad file is a finding; only an unknown host throws a `ConfigError`. */
export function readAsHost(host: string, { files, ...options }: ReadAsHostOptions = {}): HostConfig {
  const facts = factsOf(host);
  if (!facts) {
    const named = files?.map((file) => readNamed(file, host, options));
    return fromConfigs(host, named ?? discoverConfigs(options).filter((each) => each.host === host));
  }
  const scope = scopeOf(options);
  const sources = files ? namedSources(files, facts, scope) : foundSources(facts, scope);
  return readSources(sources, facts, scope, files !== undefined);
}

/** The hosts that have a server or a finding here. Another host's file is no sign that a host is in use. */
export function readEveryHost(options: ContextOptions = {}): HostConfig[] {
  const scope = scopeOf(options);
  const known = HOST_FACTS.flatMap((facts) => {
    const sources = foundSources(facts, scope);
    return sources.some(({ isBorrowed }) => !isBorrowed) ? readSources(sources, facts, scope, false) : [];
  });
  const found = discoverConfigs(options);
  const others = HOSTS.filter((host) => !factsOf(host)).map((host) =>
    fromConfigs(
      host,
      found.filter((each) => each.host === host),
    ),
  );
  return [...known, ...others].filter(({ servers, findings }) => servers.length + findings.length > 0);
}
