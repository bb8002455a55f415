// One edit of one file's content, read back: the value must differ in just what was meant.
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@mcp-rollcall/core/internal";
import { decode, encode } from "@mcp-rollcall/files";
import { ConfigError } from "../error.js";
import { ConfigDocument, formatOf } from "../syntax/document.js";
import { editText } from "../syntax/edit.js";
import { isCollection, splice } from "../syntax/layout.js";
import type { Parsed } from "../syntax/parsed.js";
import { insertBefore, renameKey } from "../syntax/splices.js";
import { type KeyPath, type Span, valueAt } from "../syntax/syntax.js";

/** Missing parents and a missing file are made. An index one past a list's end appends. */
export interface KeyEdit {
  file: string;
  path: KeyPath;
  /** Any JSON value. Without one, the key or item is removed. */
  value?: unknown;
  /** The value is a word that goes before the item at this index. */
  isInserted?: boolean;
  /** The value's text, used if it reads back as that value. */
  spelling?: string;
  /** In place of a value: the key's new name. It keeps its value, and its place where the format allows. */
  renamedTo?: string;
}

export interface Version {
  file: string;
  bytes: Uint8Array;
  text: string;
  parsed: Pick<Parsed, "format" | "value"> & Partial<Pick<Parsed, "span">>;
}

/** A file that is missing or blank holds an empty map. */
export function versionOf(file: string, bytes: Uint8Array = new Uint8Array()): Version {
  const { text, fault } = decode(bytes);
  if (!fault && text.trim() === "") return { file, bytes, text, parsed: { format: formatOf(file, text), value: {} } };
  const document = new ConfigDocument(file, bytes);
  document.requireExactText();
  const { format, value, span } = document.parsed;
  return { file, bytes, text, parsed: { format, value: value ?? {}, span } };
}

export function withEdits(start: Version, edits: KeyEdit[]): Version {
  return edits.reduce((version, { path, value, isInserted, spelling, renamedTo }) => {
    if (renamedTo !== undefined) return withRenamed(version, path, renamedTo);
    const edited = isInserted ? withInserted(version, path, String(value)) : withEdit(version, path, value);
    if (spelling === undefined) return edited;
    const respell = ({ valueStart, end }: Span): string => splice(edited.text, valueStart, end, spelling);
    return withSplice(edited, path, respell, edited.parsed.value) ?? edited;
  }, start);
}

/** Gives nothing unless the new text reads as `expected`. */
function withSplice(
  { file, bytes, parsed }: Version,
  path: KeyPath,
  change: (span: Span) => string,
  expected: unknown,
): Version | undefined {
  const span = parsed.span?.(path);
  const edited = span && readBack(file, encode(change(span), decode(bytes).encoding));
  return edited && isSame(edited.parsed.value, expected) ? edited : undefined;
}

function withInserted(version: Version, path: KeyPath, word: string): Version {
  const { file, text, parsed } = version;
  const listPath = path.slice(0, -1);
  const list = valueAt(parsed.value, listPath);
  if (!Array.isArray(list) || valueAt(parsed.value, path) === undefined) return withEdit(version, path, word);
  const longer = list.toSpliced(Number(path.at(-1)), 0, word);
  const expected = changed(parsed.value, listPath, longer, refusalAt(file, path));
  const insert = (span: Span): string => insertBefore(text, span, word);
  return withSplice(version, path, insert, expected) ?? withEdit(version, listPath, longer);
}

function withRenamed(version: Version, path: KeyPath, key: string): Version {
  const { file, text, parsed } = version;
  const refusal = refusalAt(file, path);
  const newPath = path.with(-1, key);
  if (key === path.at(-1)) return version;
  if (valueAt(parsed.value, newPath) !== undefined) throw refusal(`there is a ${key} beside it`);
  const value = valueAt(parsed.value, path);
  const expected = changed(changed(parsed.value, path, undefined, refusal), newPath, value, refusal);
  const rename = (span: Span): string => renameKey(text, span, String(path.at(-1)), key);
  return withSplice(version, path, rename, expected) ?? withEdit(withEdit(version, newPath, value), path, undefined);
}

function refusalAt(file: string, path: KeyPath): Refusal {
  return (reason) =>
    new ConfigError(`${path.join(".")} cannot be changed: ${reason}`, { file, hint: "Edit the file by hand." });
}

/** Sets the value, or removes it if it is `undefined`. A map that is already there is changed key by key. */
export function withEdit(version: Version, path: KeyPath, value: unknown): Version {
  const old = valueAt(version.parsed.value, path);
  if (isSame(old, value)) return version;
  if (!isMap(old) || !isMap(value)) return withOneEdit(version, path, value);
  const keys = new Set([...Object.keys(value), ...Object.keys(old)]);
  return [...keys].reduce((edited, key) => withEdit(edited, [...path, key], valueAt(value, [key])), version);
}

function withOneEdit({ file, bytes, text, parsed }: Version, path: KeyPath, value: unknown): Version {
  const { format } = parsed;
  const refusal = refusalAt(file, path);
  if (path.length === 0) throw new ConfigError("An edit must name a key", { file });
  if (format === "toml" && holdsNull(value)) throw refusal("TOML has no null");
  const expected = changed(parsed.value, path, value, refusal);
  const start = format === "json" && text.trim() === "" ? `{}${text || "\n"}` : text;
  const edited = readBack(file, encode(editText(format, start, path, value), decode(bytes).encoding));
  // A TOML table without a header of its own ends with its last key.
  const compared = (root: unknown): unknown =>
    format === "toml" && value === undefined ? withoutEmptyParents(root, path, refusal) : root;
  if (edited && isSame(compared(edited.parsed.value), compared(expected))) return edited;
  const hasAlias = format === "yaml" && /[\s[,]\*\S/.test(text);
  throw refusal(hasAlias ? "an anchor or alias ties it to another place" : "its layout would change another value");
}

function readBack(file: string, bytes: Uint8Array): Version | undefined {
  try {
    return versionOf(file, bytes);
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}

type Refusal = (reason: string) => ConfigError;

/** A copy of `root` with the edit made. */
function changed(root: unknown, [key, ...rest]: KeyPath, value: unknown, refusal: Refusal): unknown {
  if (key === undefined) return value;
  const inner = changed(valueAt(root, [key]), rest, value, refusal);
  if (typeof key === "number") {
    const list = root ?? [];
    if (!Array.isArray(list) || key > list.length) throw refusal(`there is no list with a place ${key}`);
    return inner === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, inner);
  }
  const map = root ?? {};
  if (!isMap(map)) throw refusal(`what should hold ${key} is not a map`);
  return Object.fromEntries(Object.entries({ ...map, [key]: inner }).filter(([, each]) => each !== undefined));
}

function withoutEmptyParents(root: unknown, path: KeyPath, refusal: Refusal): unknown {
  const parentPath = path.slice(0, -1);
  if (parentPath.length === 0) return root;
  const parent = valueAt(root, parentPath);
  const isEmpty = isCollection(parent) && Object.keys(parent).length === 0;
  return withoutEmptyParents(isEmpty ? changed(root, parentPath, undefined, refusal) : root, parentPath, refusal);
}

const isMap = (value: unknown): value is Record<string, unknown> => isRecord(value) && !(value instanceof Date);

const holdsNull = (value: unknown): boolean =>
  value === null || (isCollection(value) && Object.values(value).some(holdsNull));

/** Deep equality that overlooks prototypes, in which the parsers differ. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, at) => isSame(each, b[at]));
  if (!isMap(a) || !isMap(b)) return isDeepStrictEqual(a, b);
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], valueAt(b, [key])));
}
