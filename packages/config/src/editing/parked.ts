// Entries that were taken out of a host's file to switch them off. They may hold secrets, so the store is private.
import { existsSync, realpathSync } from "node:fs";
import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { type Context, ownFile } from "../context.js";
import { ConfigError } from "../error.js";
import type { Dialect } from "../hosts/dialect.js";
import { readEntry } from "../reading/entry.js";
import { readDocument } from "../syntax/document.js";
import { type KeyPath, valueAt } from "../syntax/syntax.js";

export const PARKED_VERSION = 1;

export interface Parked {
  name: string;
  /** Where the entry stood in the host's file. */
  path: KeyPath;
  raw: JsonObject;
  /** The keys that followed it. */
  followers: string[];
}

const WITHOUT_SWITCH = ["claude-desktop", "vscode", "cursor", "copilot", "continue", "mcporter"];

export const hasNoSwitch = ({ id }: Dialect): boolean => WITHOUT_SWITCH.includes(id);

export const parkedStore = (context: Context): string => ownFile("disabled-servers.json", context);

/** Where the store keeps the entries of a config, by whichever link that is reached. */
export const shelfOf = (file: string): KeyPath => ["files", existsSync(file) ? realpathSync(file) : file];

const isKey = (key: unknown): key is string | number => typeof key === "string" || typeof key === "number";

/** Throws a `ConfigError` if the store cannot be read. */
export function parkedOf(file: string, context: Context): Parked[] {
  const store = parkedStore(context);
  if (!existsSync(store)) return [];
  const root = readDocument(store);
  const unreadable = (): ConfigError =>
    new ConfigError(`These disabled servers are not stored in format ${PARKED_VERSION}`, {
      file: store,
      hint: "Update mcp-rollcall, or correct the file.",
    });
  if (valueAt(root, ["version"]) !== PARKED_VERSION) throw unreadable();
  const shelf = valueAt(root, shelfOf(file)) ?? {};
  if (!isRecord(shelf)) throw unreadable();
  return Object.entries(shelf).map(([name, item]) => {
    if (!isRecord(item) || !isRecord(item.raw) || !Array.isArray(item.path)) throw unreadable();
    const followers = [item.followers].flat().filter((key) => typeof key === "string");
    return { name, path: item.path.filter(isKey), raw: item.raw, followers };
  });
}

/** A config's parked entries, read as disabled servers. */
export function parkedEntries(file: string, dialect: Dialect, context: Context): [string, ServerEntry][] {
  if (!hasNoSwitch(dialect)) return [];
  return parkedOf(file, context).map(({ name, path, raw }) => {
    const site = { name, raw: { ...raw, enabled: false }, root: {}, path, file, context, sideFile: () => undefined };
    const { entry } = readEntry(site, dialect, { file, host: dialect.id, path: [...path] });
    return [name, { ...entry, disabledReason: 'It was moved out of this file. "server enable" puts it back.' }];
  });
}
