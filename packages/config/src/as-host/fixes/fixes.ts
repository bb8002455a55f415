// Turns a finding's remedy into a change of the entry that holds the key.
import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { starPatterns } from "../../allowlists/patterns.js";
import type { ContextOptions } from "../../context.js";
import { hasNoSwitch } from "../../editing/parked.js";
import type { KeyEdit } from "../../editing/plan.js";
import { editsToSwitch, type ServerEdits } from "../../editing/switches.js";
import { ConfigError } from "../../error.js";
import { factsOf } from "../../hosts/facts.js";
import { recordOf, stringsOf } from "../../hosts/helpers.js";
import { dialectOf } from "../../hosts/index.js";
import { editsToWrap } from "../../wrapping/edits.js";
import { wrapperOf } from "../../wrapping/wrapper.js";
import type { HostServer, WrittenEntry } from "../host-config.js";
import { refusedTransport } from "../protocol/client.js";
import { type FindingWithRemedy, REMEDY, type Remedy } from "./remedy.js";

/** Changes a draft of an entry, so that several fixes of one key add up. */
export interface EntryChange {
  entry: WrittenEntry;
  change: (draft: JsonObject) => void;
}

export interface Fix extends Partial<ServerEdits> {
  changes: EntryChange[];
  /** Puts the entry behind the proxy. Its edits depend on their order. */
  wrapping?: { entry: WrittenEntry; edits: KeyEdit[] };
}

export interface FixScope {
  host: string;
  server: HostServer;
  /** The names of all the tools that the server is known to have. */
  tools: string[];
  context: ContextOptions;
}

/** The entry whose value for the key counts. If none has the key, the one that gives the server's address. */
function holderOf({ written = [], entry }: HostServer, key: string): WrittenEntry | undefined {
  return written.findLast(({ raw }) => key in raw) ?? written.findLast(({ file }) => file === entry.source?.file);
}

function changing(entry: WrittenEntry | undefined, change: EntryChange["change"]): Fix | undefined {
  return entry && { changes: [{ entry, change }] };
}

function passVariables(names: string[], { host, server }: FixScope): Fix | undefined {
  const passing = factsOf(host)?.start.inherited?.value.passing;
  // Another name could not stand in a reference.
  if (!passing || !names.every((name) => /^[A-Za-z_]\w*$/.test(name))) return undefined;
  const { key, reference } = passing;
  return changing(holderOf(server, key), (draft) => {
    const present = draft[key];
    if (reference) {
      draft[key] = { ...recordOf(present), ...Object.fromEntries(names.map((name) => [name, reference(name)])) };
    } else {
      const listed: unknown[] = Array.isArray(present) ? present : [];
      draft[key] = [...new Set([...listed, ...names])];
    }
  });
}

function fullPath({ command, searchPath }: Remedy & { kind: "full-path" }, { server }: FixScope): Fix | undefined {
  const entry = holderOf(server, "command");
  // A command that is a whole line, or a list, holds more than the program.
  if (!entry || entry.raw.command !== server.entry.command?.[0]) return undefined;
  return changing(entry, (draft) => {
    if (command) draft.command = command;
    if (searchPath) draft.env = { ...recordOf(draft.env), PATH: searchPath };
  });
}

/** Two maps are joined, unless they disagree. Any other value moves only to a key that is free. */
function renameKey(entry: WrittenEntry | undefined, key: string, to: string): Fix | undefined {
  const value = entry?.raw[key];
  const present = entry?.raw[to];
  const canJoin =
    isRecord(value) &&
    isRecord(present) &&
    Object.keys(value).every((name) => !(name in present) || present[name] === value[name]);
  if (present !== undefined && !canJoin) return undefined;
  return changing(entry, (draft) => {
    draft[to] = isRecord(value) ? { ...recordOf(draft[to]), ...value } : value;
    draft[key] = undefined;
  });
}

/** A pattern that matches no tool is left, since an emptied allowlist may allow everything. */
function expandPattern(pattern: string, { host, server, tools }: FixScope): Fix | undefined {
  const matches = starPatterns([pattern]);
  const meant = tools.filter((name) => matches(name).length > 0);
  const { allow = [], deny = [] } = dialectOf(host) ?? {};
  const changes = [...allow.map(({ key }) => key), ...deny].flatMap((key): EntryChange[] => {
    const holders = (server.written ?? []).filter(({ raw }) => stringsOf(raw[key]).includes(pattern));
    const change = (draft: JsonObject): void => {
      draft[key] = [...new Set(stringsOf(draft[key]).flatMap((item) => (item === pattern ? meant : item)))];
    };
    return holders.map((entry) => ({ entry, change }));
  });
  if (meant.length === 0 || changes.length === 0) return undefined;
  return { changes, notes: [`Tools that ${server.name} adds later are not covered, even if they match ${pattern}.`] };
}

/** Where the host has no switch in a file, the user decides whether the entry should move out. */
function switchOff(
  written: WrittenEntry | undefined,
  key: string,
  { host, server, context }: FixScope,
): Fix | undefined {
  const dialect = dialectOf(host);
  if (!written || !dialect || hasNoSwitch(dialect)) return undefined;
  const located = { ...written, host, name: server.name, entry: server.entry, isParked: false };
  try {
    const { edits, ...rest } = editsToSwitch(located, false, context);
    const ignored: KeyEdit = { file: written.file, path: [...written.path, key] };
    const others = edits.filter((edit) => !isDeepStrictEqual(edit, ignored));
    return { ...rest, changes: [], edits: [...others, ignored] };
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}

/** Gives nothing for an entry that has the proxy already, or cannot have it. */
function wrap({ host, server, context }: FixScope): Fix | undefined {
  const entry = server.written?.findLast(({ file }) => file === server.entry.source?.file);
  if (!entry || wrapperOf(server.entry)) return undefined;
  try {
    const { edits, notes } = editsToWrap({ ...entry, host }, {}, context);
    return { changes: [], wrapping: { entry, edits }, notes };
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}

/** Gives nothing if the remedy is no edit, or needs a decision of the user's. */
export function fixOf(finding: FindingWithRemedy, scope: FixScope): Fix | undefined {
  if (finding.rule === "literal-glob" && finding.tool) return expandPattern(finding.tool, scope);
  // A host that lacks a transport may refuse the entry as it reads its file.
  if (finding.rule === "host-refuses-entry" && refusedTransport(scope.host, scope.server.entry)) return wrap(scope);
  const remedy = finding[REMEDY];
  if (!remedy) return undefined;
  if (remedy.kind === "pass-variables") return passVariables(remedy.names, scope);
  if (remedy.kind === "full-path") return fullPath(remedy, scope);
  if (remedy.kind === "wrap") return wrap(scope);
  const entry = scope.server.written?.findLast(({ file, raw }) => file === finding.file && remedy.key in raw);
  return remedy.kind === "rename-key" ? renameKey(entry, remedy.key, remedy.to) : switchOff(entry, remedy.key, scope);
}
