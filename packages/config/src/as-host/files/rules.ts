// Parts from which the hosts' facts about files are made.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";

import type { Dialect } from "../../hosts/dialect.js";
import { kindOf } from "../../reading/fields.js";
import { keysOf } from "../../reading/keys.js";
import type { KeyPath } from "../../syntax/syntax.js";
import type { FileScope, Mistake, Source } from "./facts.js";

export const sourcesOf = (scope: Source["scope"], files: string[] = [], rest?: Partial<Source>): Source[] =>
  files.map((file) => ({ file, scope, ...rest }));

/** The dialect's user files, and then its project files in the folder where the host is started. */
export function usualPlaces(dialect: Dialect, scope: FileScope): Source[] {
  const projectFiles = dialect.projectFiles?.map((file) => join(scope.cwd, file));
  return [...sourcesOf("user", dialect.userFiles?.(scope)), ...sourcesOf("project", projectFiles)];
}

/** Keeps the keys that the dialect knows, and those in `more`. */
export function knownKeys(dialect: Dialect, raw: JsonObject, more: string[] = []): JsonObject {
  return Object.fromEntries(Object.entries(raw).filter(([key]) => keysOf(dialect).has(key) || more.includes(key)));
}

export type ValueType = "string" | "number" | "boolean" | "strings" | "string map";

const WANTED: Record<ValueType, [name: string, hint: string]> = {
  string: ["a string", "Write it as text in quotes."],
  number: ["a number", "Write a number, without quotes."],
  boolean: ["true or false", "Write true or false, without quotes."],
  strings: ["a list of strings", 'Write a list, as in ["one", "two"].'],
  "string map": ["a map of names to strings", "Give each name its value."],
};

function checkType(value: unknown, type: ValueType, at: KeyPath, loses: Mistake["loses"]): Mistake[] {
  if (type === "strings" && Array.isArray(value)) {
    return value.flatMap((item: unknown, index) => checkType(item, "string", [...at, index], loses));
  }
  if (type === "string map" && isRecord(value)) {
    return Object.entries(value).flatMap(([name, item]) => checkType(item, "string", [...at, name], loses));
  }
  if (typeof value === type) return [];
  const [wanted, hint] = WANTED[type];
  return [{ problem: `"${at.join(".")}" must be ${wanted}, not ${kindOf(value)}`, hint, at, loses }];
}

export function wrongTypes(raw: JsonObject, types: Record<string, ValueType>, loses: Mistake["loses"]): Mistake[] {
  return Object.entries(types).flatMap(([key, type]) =>
    raw[key] === undefined ? [] : checkType(raw[key], type, [key], loses),
  );
}

/** Each of `keys` that the entry has, although it does not go with the key `address`. */
export function misplacedKeys(raw: JsonObject, keys: string[], address: string, loses: Mistake["loses"]): Mistake[] {
  return keys
    .filter((key) => raw[key] !== undefined)
    .map((key) => ({ problem: `"${key}" does not go with "${address}"`, hint: `Remove "${key}".`, at: [key], loses }));
}

export function missingKey(raw: JsonObject, key: string, hint: string, loses: Mistake["loses"]): Mistake[] {
  return raw[key] === undefined ? [{ problem: `the entry has no "${key}"`, hint, at: [], loses }] : [];
}

export function missingAddress(raw: JsonObject, loses: Mistake["loses"]): Mistake[] {
  if (raw.command !== undefined || raw.url !== undefined) return [];
  return [{ problem: 'the entry has no "command" and no "url"', hint: "Add one, or remove the entry.", at: [], loses }];
}

export function unknownType({ type }: JsonObject, known: string[], loses: Mistake["loses"]): Mistake[] {
  if (type === undefined || known.some((each) => each === type)) return [];
  const hint = `Write one of ${known.map((each) => `"${each}"`).join(", ")}.`;
  return [{ problem: 'it does not know this "type"', hint, at: ["type"], loses }];
}

/** With links followed, as far as the path exists. */
export function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

export const joinLists = (lower: unknown[], higher: unknown[]): unknown[] => [...new Set([...lower, ...higher])];
