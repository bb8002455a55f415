import type { Value } from "./layout.js";

export type KeyPath = readonly (string | number)[];

export const MAX_BYTES: number = 64 * 1024 * 1024;
export const MAX_DEPTH = 200;

export function valueAt(root: unknown, path: KeyPath): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

/** Where a key and its value stand. */
export interface Span {
  start: number;
  valueStart: number;
  end: number;
}

export interface RepeatedKey {
  key: string;
  offset: number;
}

/** What every file format gives the reader. Offsets are into the decoded text. */
export interface Parsed {
  value: unknown;
  /** For JSON: whether the text has no comment and no trailing comma. */
  isStrict?: boolean;
  span: (path: KeyPath) => Span | undefined;
  /** The text with this value set, and all else as it was. */
  set: (path: KeyPath, value: Value) => string;
  /** Where the last key of the path stands, or else the nearest key before it. */
  locate: (path: KeyPath) => number;
  /** Each further use of a key that the object at `path` already has. */
  repeats: (path: KeyPath) => RepeatedKey[];
}

export function repeatsAmong(keys: RepeatedKey[]): RepeatedKey[] {
  const seen = new Set<string>();
  return keys.filter(({ key }) => {
    const isRepeat = seen.has(key);
    seen.add(key);
    return isRepeat;
  });
}

export class ParseError extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly hint?: string,
  ) {
    super(message);
  }
}

export const tooDeep = (offset: number): ParseError =>
  new ParseError(`The file is nested more than ${MAX_DEPTH} levels deep`, offset);
