import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import type { Matching } from "../allowlists/patterns.js";
import type { Context } from "../context.js";
import type { Value } from "../syntax/layout.js";
import type { KeyPath } from "../syntax/syntax.js";
import type { Folders, Lookup, Reference, VariableSyntax } from "../variables/references.js";

export interface AllowKey {
  key: string;
  /** What an empty list lets through. */
  empty: "all" | "none";
  /** It is written as a map of names to booleans. */
  isMap?: boolean;
}

export interface TimeoutKey {
  key: string;
  /** Milliseconds in one unit. */
  unit: 1 | 1000;
  /** The host ignores a smaller value. */
  minimum?: number;
}

/** The folders that a user's configs are found under. */
export interface Places {
  platform: string;
  home: string;
  /** `~/Library/Application Support`, `%APPDATA%` or `~/.config`. */
  appData: string;
  /** `$XDG_CONFIG_HOME` or `~/.config`, on every system. */
  xdg: string;
  env: Record<string, string | undefined>;
}

/** What a dialect's own rules get to see. */
export interface EntrySite {
  name: string;
  raw: JsonObject;
  root: JsonObject;
  path: KeyPath;
  file: string | undefined;
  context: Context;
  /** The content of another of the host's files, or `undefined`. */
  sideFile: (path: string) => unknown;
}

export interface RawServer {
  name: string;
  raw: unknown;
  path: KeyPath;
  /** The declarations of the inputs that `raw` refers to, by id. */
  inputs?: JsonObject;
}

export interface ManifestSite {
  root: JsonObject;
  /** The folder that the manifest stands in. */
  folder: string;
  home: string;
}

/** The entries that a manifest amounts to, and the parts of it that cannot be read exactly. */
export interface Manifest {
  servers: RawServer[];
  skipped: { path: KeyPath; reason: string }[];
}

/** A key whose value is a command that the host runs before it connects. We never run it. */
export interface HelperCommand {
  key: string;
  /** What follows from not running it. */
  consequence: string;
  hint: string;
}

export interface Edit {
  path: KeyPath;
  /** `undefined` removes the key. */
  value: Value | undefined;
}

/** How one host writes its servers. The reader does the rest. */
export interface Dialect {
  id: string;
  name: string;
  /** How the absolute path of one of its files ends, written with forward slashes, or a pattern that it matches. */
  paths?: readonly (string | RegExp)[];
  /** Whether a file at some other path is unmistakably this host's. `servers` are its raw entries. */
  shape?(root: JsonObject, servers: JsonObject[]): boolean;
  /** The id of a host in whose settings file this one may keep its servers. */
  guestOf?: string;
  /** A segment of `*` stands for every name in its folder. */
  userFiles?(places: Places): string[];
  /** What an administrator sets for every user of the machine. */
  systemFiles?(places: Places): string[];
  projectFiles?: string[];
  /** Whether a file in one of the host's folders may be in another host's dialect. */
  mayBeForeign?(file: string): boolean;
  /** Whether a file that looks like this folder's project file belongs to no project after all. */
  isOutsideProjects?(folder: string): boolean;
  /** The project folder that an entry is filed under, in a file that holds the servers of several projects. */
  projectAt?(path: KeyPath): string | undefined;
  /** Other files that this one names in place of servers. Their servers count as its own. */
  linkedFiles?(root: JsonObject, file: string): string[];
  /** The host refuses comments and trailing commas. */
  isStrictJson?: boolean;
  /** The keys that lead to maps of servers. */
  wrappers: KeyPath[] | ((root: JsonObject) => KeyPath[]);
  /** For a format that describes a server in place of listing entries. It has no wrappers. */
  readManifest?: (site: ManifestSite) => Manifest;
  /** Servers may also stand at the top, with no wrapper. */
  allowsBareMap?: boolean;
  /** Rewrites an entry in the usual keys, before it is read. */
  translate?(site: EntrySite): JsonObject;
  /** Keys of an entry that the host knows, besides `command`, `args` and those named below. */
  keys: string[];
  offSwitch?: "enabled" | "disabled";
  /** The first that is present counts. */
  timeouts?: TimeoutKey[];
  /** The first is the one that `allow` writes. */
  allow?: AllowKey[];
  deny?: string[];
  /** How the items of those lists match a tool's name, if not with `*` for any text. */
  toolMatching?: Matching;
  /** A tool's name as the lists must spell it, if not as its server does. */
  nameInLists?(tool: string): string;
  autoApprove?: string[];
  /** What the host does with a URL and no type, where that is not Streamable HTTP. */
  untypedUrl?: "sse" | "refused";
  variables: VariableSyntax[];
  /** The fields of an entry in which they count, if not all. */
  variableFields?: string[];
  /** A variable that the host supplies when the environment lacks it. */
  supplyVariable?(reference: Reference, folders: Folders): Lookup | undefined;
  /** A variable, as it is written, that the host fills in only in this kind of file. */
  fileVariable?(text: string, file: string, folders: Folders): string | undefined;
  helperCommands?: HelperCommand[];
  /** Rules that a table cannot state, such as switches and lists elsewhere in the file. */
  adjust?(entry: ServerEntry, site: EntrySite): void;
  /** The edits for an allowlist that stands outside the entry. */
  allowlistEdits?(site: EntrySite, allowed: string[], others: string[]): Edit[] | undefined;
  /** What to put where, for a host that has no allowlist in this file. */
  allowlistAdvice?(server: string, allowed: string[], others: string[]): string;
}
