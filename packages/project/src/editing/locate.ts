import { type ConfigChoice, findEntry, type KeyEdit, type LocatedServer, placeForEntry } from "@mcp-rollcall/config";
import type { JsonObject } from "@mcp-rollcall/core";
import { type CommonOptions, contextOf } from "../options.js";

export function locateServer(edit: { name: string } & ConfigChoice, options: CommonOptions = {}): LocatedServer {
  return findEntry(edit.name, { file: edit.file, host: edit.host ?? options.host }, contextOf(options));
}

/** Refuses a name that is taken. `raw` may be a function of the host, which a file only tells once it is read. */
export function editsToAdd(
  name: string,
  raw: JsonObject | ((host: string) => JsonObject),
  where: ConfigChoice,
  options: CommonOptions = {},
): { host: string; file: string; edits: KeyEdit[] } {
  const { file, host, path } = placeForEntry(name, where, contextOf(options));
  const value = typeof raw === "function" ? raw(host) : raw;
  const index = path.at(-1);
  if (typeof index !== "number") return { host, file, edits: [{ file, path, value }] };
  const item = { name, ...value };
  const edit = index === 0 ? { file, path: path.slice(0, -1), value: [item] } : { file, path, value: item };
  return { host, file, edits: [edit] };
}
