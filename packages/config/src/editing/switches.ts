// The edits that switch a server off or on, or remove it, by what its host obeys.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { hasAddress } from "../as-host/files/definitions.js";
import { readAsHost, scopeOf } from "../as-host/files/read.js";
import { contextOf, type ContextOptions } from "../context.js";
import { ConfigError } from "../error.js";
import { userFile } from "../hosts/claude-code/dialect.js";
import { namedSources, projectKeys } from "../hosts/claude-code/places.js";
import { userFolder } from "../hosts/gemini/dialect.js";
import { generic } from "../hosts/generic.js";
import { recordOf } from "../hosts/helpers.js";
import { dialectOf } from "../hosts/index.js";
import { readSideFile } from "../syntax/side-file.js";
import { type KeyPath, valueAt } from "../syntax/syntax.js";
import { hasNoSwitch, PARKED_VERSION, parkedOf, parkedStore, shelfOf } from "./parked.js";
import { type LocatedServer, openIfAny, requireWritten } from "./places.js";
import { type KeyEdit, planEdits } from "./plan.js";

export interface ServerEdits {
  edits: KeyEdit[];
  notes?: string[];
  privateFiles?: string[];
  /** Our store of disabled servers. It is no config, so its lines cannot be masked for certain. */
  store?: string;
}

type Switch = (server: LocatedServer, isOn: boolean, options: ContextOptions) => ServerEdits;

function listAt(file: string, path: KeyPath): unknown[] {
  const list = valueAt(readSideFile(file), path);
  return Array.isArray(list) ? list : [];
}

function withItem(file: string, path: KeyPath, item: string): KeyEdit[] {
  const list = listAt(file, path);
  if (list.includes(item)) return [];
  return [list.length === 0 ? { file, path, value: [item] } : { file, path: [...path, list.length], value: item }];
}

/** From the last to the first, so that each index still holds. */
function withoutItem(file: string, path: KeyPath, item: unknown): KeyEdit[] {
  return listAt(file, path)
    .flatMap((each, index) => (isDeepStrictEqual(each, item) ? { file, path: [...path, index] } : []))
    .toReversed();
}

/** Entries without an address, in the host's other files, that are merged into this server. */
function overridesOf({ name, file, host }: LocatedServer, options: ContextOptions): Omit<LocatedServer, "entry">[] {
  if (host !== "codex" && host !== "opencode") return [];
  const { files } = readAsHost(host, { cwd: options.cwd, env: options.env });
  if (!files.includes(file)) return [];
  return files.slice(files.indexOf(file) + 1).flatMap((other) => {
    const site = openIfAny(other, host, options)?.sites.get(name);
    if (!site || hasAddress(site.raw)) return [];
    return { name, host, file: other, path: site.path, raw: site.raw, isParked: false };
  });
}

const inEntry: Switch = (server, isOn, options) => {
  const dialect = dialectOf(server.host) ?? generic;
  const overrides = overridesOf(server, options).filter(({ raw }) => "enabled" in raw || "disabled" in raw);
  const { file, path, raw } = overrides.at(-1) ?? server;
  const key = dialect.offSwitch ?? ("enabled" in raw ? "enabled" : "disabled");
  const otherKey = key === "enabled" ? "disabled" : "enabled";
  const wanted = key === "enabled" ? isOn : !isOn;
  const edits: KeyEdit[] = otherKey in raw ? [{ file, path: [...path, otherKey] }] : [];
  // Goose requires the key, and an override has to undo what the file below it says.
  const needsKey = !isOn || dialect.id === "goose" || overrides.length > 0 || !hasAddress(raw);
  if (raw[key] !== wanted && (needsKey || key in raw)) {
    edits.push({ file, path: [...path, key], value: needsKey ? wanted : undefined });
  }
  const isUnsure = dialect === generic && !isOn;
  return { edits, notes: isUnsure ? [`This file is of no known host. Not every program obeys "${key}".`] : [] };
};

/** Keys that the host ignores, and that would make a reader take the server for disabled. */
function withoutIgnoredSwitch({ file, path, raw }: LocatedServer): KeyEdit[] {
  const keys = [...(raw.disabled === true ? ["disabled"] : []), ...(raw.enabled === false ? ["enabled"] : [])];
  return keys.map((key) => ({ file, path: [...path, key] }));
}

const ofGemini: Switch = (server, isOn, options) => {
  const { cwd, env, home } = contextOf(options);
  const { name } = server;
  const file = join(userFolder({ env, home }), "mcp-server-enablement.json");
  const switches = readSideFile(file);
  const key = name.trim().toLowerCase();
  const isOff = (each: string): boolean => valueAt(switches, [each, "enabled"]) === false;
  if (!isOn) {
    const edits = isOff(key) ? [] : [{ file, path: [key], value: { enabled: false } }];
    return { edits, notes: ["Gemini CLI applies this to every server of this name, in all projects."] };
  }
  const { files } = readAsHost("gemini", { cwd, env });
  const ofLists = (files.includes(server.file) ? files : [server.file]).flatMap((each) => [
    ...withoutItem(each, ["mcp", "excluded"], name),
    ...(listAt(each, ["mcp", "allowed"]).length > 0 ? withItem(each, ["mcp", "allowed"], name) : []),
  ]);
  const ofSwitches = [...new Set([key, name])].filter(isOff).map((each) => ({ file, path: [each] }));
  return { edits: [...ofSwitches, ...ofLists, ...withoutIgnoredSwitch(server)] };
};

const ofClaudeCode: Switch = (server, isOn, options) => {
  const { name, path } = server;
  const isUserFile = basename(server.file) === ".claude.json";
  if (basename(server.file) === "plugin.json" || existsSync(join(dirname(server.file), ".claude-plugin"))) {
    throw new ConfigError("This server belongs to a plugin", { file: server.file, hint: "Use /mcp in Claude Code." });
  }
  const ownFolder = path[0] === "projects" ? String(path[1]) : undefined;
  const folder = ownFolder ?? (basename(server.file) === ".mcp.json" ? dirname(server.file) : undefined);
  const scope = scopeOf({ env: options.env, cwd: folder ?? options.cwd });
  const file = isUserFile ? server.file : userFile(scope);
  const projects = projectKeys(scope);
  if (!isOn) {
    const edits = projects.flatMap((project) => withItem(file, ["projects", project, "disabledMcpServers"], name));
    const notes = [`Claude Code switches servers by project. This holds for ${resolve(scope.cwd)}.`];
    return { edits, notes, privateFiles: [file] };
  }
  const ofState = projects.flatMap((project) =>
    ["disabledMcpServers", "disabledMcpjsonServers"].flatMap((key) =>
      withoutItem(file, ["projects", project, key], name),
    ),
  );
  const settings = namedSources({ file: server.file, scope: "user" }, scope).filter(
    ({ holds }) => holds === "settings",
  );
  const ofSettings = [...new Map(settings.map((source) => [source.file, source])).values()].flatMap((source) => {
    const edits = [
      ...withoutItem(source.file, ["disabledMcpjsonServers"], name),
      ...withoutItem(source.file, ["deniedMcpServers"], { serverName: name }),
    ];
    if (edits.length === 0 || source.scope !== "system") return edits;
    throw new ConfigError("An administrator has switched this server off", { file: source.file });
  });
  return { edits: [...ofState, ...ofSettings, ...withoutIgnoredSwitch(server)] };
};

const MAX_FOLLOWERS = 50;

/** A new key goes last, so those that followed it are written again after it, if that leaves their text as it is. */
function editsToRestore({ file, path, raw }: LocatedServer, followers: string[], options: ContextOptions): KeyEdit[] {
  const restore = { file, path, value: raw };
  const wrapper = path.slice(0, -1);
  const siblings = Object.entries(recordOf(valueAt(readSideFile(file), wrapper)));
  const first = siblings.findIndex(([key]) => followers.includes(key));
  if (first < 0 || siblings.length - first > MAX_FOLLOWERS) return [restore];
  const additions = siblings.slice(first).map(([key, value]) => ({ file, path: [...wrapper, key], value }));
  const removals = additions.map((edit) => ({ file, path: edit.path }));
  const keepsText = planEdits([...removals, ...additions], options).changes.length === 0;
  return keepsText ? [...removals, restore, ...additions] : [restore];
}

/** The entry is always written to its new place before it is taken from the old one. */
const byParking: Switch = (server, isOn, options) => {
  const { name, file, path, raw, isParked } = server;
  const context = contextOf(options);
  const store = parkedStore(context);
  const slot = { file: store, path: [...shelfOf(file), name] };
  const parked = parkedOf(file, context).find((each) => each.name === name);
  const wrapper = path.slice(0, -1);
  const siblings = valueAt(readSideFile(file), wrapper);
  if (isOn) {
    if (!isParked) return { edits: withoutIgnoredSwitch(server) };
    if (Array.isArray(siblings))
      return { edits: [{ file, path: [...wrapper, siblings.length], value: raw }, slot], store };
    return { edits: [...editsToRestore(server, parked?.followers ?? [], options), slot], store };
  }
  if (isParked) return { edits: [] };
  if (parked && !isDeepStrictEqual(parked.raw, raw)) {
    const hint = "Rename the one in the host's file, or remove it.";
    throw new ConfigError(`Another entry named "${name}" is already disabled, and would be lost`, {
      file: store,
      hint,
    });
  }
  const keys = Object.keys(recordOf(siblings));
  const followers = keys.slice(keys.indexOf(name) + 1);
  const version = existsSync(store) ? [] : [{ file: store, path: ["version"], value: PARKED_VERSION }];
  return {
    edits: [...version, { ...slot, value: { path, raw, followers } }, { file, path }],
    notes: ['No key in this file switches a server off, so its entry is moved out. "server enable" puts it back.'],
    privateFiles: [store],
    store,
  };
};

const OUTSIDE_THE_ENTRY: Record<string, Switch> = { gemini: ofGemini, "claude-code": ofClaudeCode };

export const editsToSwitch: Switch = (server, isOn, options) => {
  requireWritten(server);
  const fallback = hasNoSwitch(dialectOf(server.host) ?? generic) ? byParking : inEntry;
  return (OUTSIDE_THE_ENTRY[server.host] ?? fallback)(server, isOn, options);
};

export function editsToRemove(server: LocatedServer, options: ContextOptions): ServerEdits {
  requireWritten(server);
  if (server.isParked) {
    const store = parkedStore(contextOf(options));
    return { edits: [{ file: store, path: [...shelfOf(server.file), server.name] }], store };
  }
  // An override that is left without its server keeps Codex from starting.
  return { edits: [...overridesOf(server, options), server].map(({ file, path }) => ({ file, path })) };
}
