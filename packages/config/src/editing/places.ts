// Where a server's entry stands, and where a new one goes.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { isRecord, nearest } from "@mcp-rollcall/core/internal";
import { readAsHost } from "../as-host/files/read.js";
import { contextOf, type ContextOptions } from "../context.js";
import { discoverConfigs, placesOf } from "../discovery.js";
import { ConfigError } from "../error.js";
import type { Dialect } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import { isPathOf } from "../hosts/index.js";
import { type OpenConfig, openConfig } from "../reading/config.js";
import { certainDialect } from "../reading/recognise.js";
import { wrappersOf } from "../reading/wrappers.js";
import { readSideFile } from "../syntax/side-file.js";
import { type KeyPath, valueAt } from "../syntax/syntax.js";
import { hasNoSwitch, parkedOf } from "./parked.js";

export interface ConfigChoice {
  file?: string;
  host?: string;
}

export interface EntryPlace {
  /** Absolute. */
  file: string;
  host: string;
  path: KeyPath;
}

export interface LocatedServer extends EntryPlace {
  /** As its file spells it. */
  name: string;
  raw: JsonObject;
  entry: ServerEntry;
  /** The entry is in our store of disabled servers, and not at `path`. */
  isParked: boolean;
}

/** Gives nothing for a file that is missing or has no map of servers yet. */
export function openIfAny(file: string, host: string | undefined, options: ContextOptions): OpenConfig | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return openConfig(file, { cwd: options.cwd, env: options.env, host });
  } catch (error) {
    if (error instanceof ConfigError && error.rule === "no-servers") return undefined;
    throw error;
  }
}

function requireEditable({ name, readManifest }: Dialect, file?: string): void {
  if (!readManifest) return;
  const hint = 'Use "server copy" to put its server in a config.';
  throw new ConfigError(`This is ${name}, which describes a server and holds no entries to edit`, { file, hint });
}

function unknownServer(name: string, names: string[], file?: string): ConfigError {
  const near = nearest(name, names);
  const hint = near && `Did you mean "${near}"?`;
  return new ConfigError(`There is no server named "${name}"`, { file, hint });
}

function locateIn(file: string, name: string, host: string | undefined, options: ContextOptions): LocatedServer {
  const { dialect, servers, sites, document } = openConfig(file, { cwd: options.cwd, env: options.env, host });
  const entry = Object.hasOwn(servers, name) ? servers[name] : undefined;
  if (!entry) throw unknownServer(name, Object.keys(servers), file);
  const { file: owner = file, path = [] } = entry.source ?? {};
  if (owner !== file) return locateIn(owner, name, dialect.id, options);

  const site = sites.get(name);
  const isWritten = site !== undefined || !hasNoSwitch(dialect);
  const parked = isWritten ? undefined : parkedOf(file, contextOf(options)).find((each) => each.name === name);
  const raw = site?.raw ?? parked?.raw ?? valueAt(document?.parsed.value, path);
  const place = { file, host: dialect.id, path };
  return { ...place, name: site?.name ?? name, raw: isRecord(raw) ? raw : {}, entry, isParked: parked !== undefined };
}

/** Without a file, it takes the entry that the host uses. Without a host too, only one config may have the name. */
export function findEntry(name: string, { file, host }: ConfigChoice, options: ContextOptions): LocatedServer {
  const { cwd, env } = contextOf(options);
  if (file !== undefined) return locateIn(resolve(cwd, file), name, host, options);
  if (host !== undefined) {
    certainDialect(host, undefined);
    const { servers, findings } = readAsHost(host, { cwd, env });
    const source = servers.find((server) => server.name === name)?.entry.source;
    if (source?.file === undefined) {
      const fault = findings.find((each) => each.severity === "error" && each.server === undefined);
      if (fault) throw new ConfigError(fault.message, { file: fault.file, hint: fault.hint });
      const names = servers.map((server) => server.name);
      throw unknownServer(name, names);
    }
    // One file may have the name several times, as for several projects.
    const inFile = Object.entries(openConfig(source.file, { cwd, env, host }).servers);
    const atPath = inFile.filter(([, entry]) => String(entry.source?.path) === String(source.path));
    const [key = name] = atPath.find(([each]) => each === name) ?? atPath[0] ?? [];
    return locateIn(source.file, key, host, options);
  }

  const found = discoverConfigs({ cwd, env });
  const holders = found.filter(({ config }) => config && Object.hasOwn(config.servers, name));
  const [only, other] = holders;
  const names = found.flatMap(({ config }) => Object.keys(config?.servers ?? {}));
  if (!only) throw unknownServer(name, names);
  if (!other) return locateIn(only.file, name, only.host, options);
  const hint = `Name a host, or one of the files: ${holders.map((each) => each.file).join(", ")}.`;
  throw new ConfigError(`Several configs have a server named "${name}"`, { hint });
}

/** Throws for an entry that was made from a manifest. */
export function requireWritten({ host, file }: EntryPlace): void {
  requireEditable(certainDialect(host, file) ?? generic, file);
}

/** The one that has servers, or else one that exists, or else the usual one. */
function userFileOf(dialect: Dialect, options: ContextOptions): string {
  const all = dialect.userFiles?.(placesOf(contextOf(options), process.platform)) ?? [];
  const files = all.filter((file) => !file.includes("*"));
  // Claude Code's other files are those of plugins, and VS Code has moved servers out of its settings.
  const own = ["claude-code", "vscode"].includes(dialect.id) ? files.slice(0, 1) : files;
  const inUse = own.findLast((file) => openIfAny(file, dialect.id, options)) ?? own.findLast(existsSync);
  const file = inUse ?? own.find((each) => isPathOf(dialect, each)) ?? own[0];
  if (file === undefined) throw new ConfigError(`No user file is known for ${dialect.name}`, { hint: "Name a file." });
  return file;
}

function newWrapperOf(dialect: Dialect, file: string): KeyPath {
  if (dialect.id === "opencode") return ["mcp"];
  if (dialect.id === "vscode" && /devcontainer\.json$/.test(file))
    return ["customizations", "vscode", "mcp", "servers"];
  if (dialect.id === "vscode" && /settings\.json$/.test(file)) return ["mcp", "servers"];
  if (dialect.id === "vscode" && file.endsWith(".code-workspace")) return ["settings", "mcp", "servers"];
  return wrappersOf(dialect, {})[0] ?? [];
}

/** A new server goes beside the others, but never among those of one project. */
function wrapperOf(dialect: Dialect, file: string, root: unknown, config: OpenConfig | undefined): KeyPath {
  const paths = [...(config?.sites.values() ?? [])].map(({ path }) => path);
  const neighbour = paths.find((path) => dialect.projectAt?.(path) === undefined);
  if (neighbour) return neighbour.slice(0, -1);
  const present = wrappersOf(dialect, isRecord(root) ? root : {}).find(
    (path) => valueAt(root, path) && dialect.projectAt?.(path) === undefined,
  );
  return config && present ? present : newWrapperOf(dialect, file);
}

/** Refuses a name that is taken. The path ends with an index where the file keeps its servers in a list. */
export function placeForEntry(name: string, choice: ConfigChoice, options: ContextOptions): EntryPlace {
  const { cwd, env } = contextOf(options);
  if (name.trim() === "") throw new ConfigError("A server needs a name");
  const chosen = certainDialect(choice.host, undefined);
  const given = choice.file ?? (chosen && userFileOf(chosen, options));
  if (given === undefined) throw new ConfigError("Name a config file or a host to add the server to");
  const file = resolve(cwd, given);
  const config = openIfAny(file, choice.host, options);
  const dialect = config?.dialect ?? certainDialect(choice.host, file) ?? generic;
  requireEditable(dialect, file);

  const ofHost = choice.file === undefined ? readAsHost(dialect.id, { cwd, env }).servers : [];
  const holder = ofHost.find((server) => server.name === name)?.locate().file;
  if (holder !== undefined || Object.hasOwn(config?.servers ?? {}, name)) {
    const hint = "Choose another name, or remove that server first.";
    throw new ConfigError(`There is already a server named "${name}"`, { file: holder ?? file, hint });
  }

  const root = config?.document?.parsed.value ?? readSideFile(file);
  const wrapper = wrapperOf(dialect, file, root, config);
  const servers = valueAt(root, wrapper) ?? (dialect.id === "continue" && /\.ya?ml$/.test(file) ? [] : {});
  return { file, host: dialect.id, path: [...wrapper, Array.isArray(servers) ? servers.length : name] };
}
