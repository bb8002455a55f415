import type { Value } from "./layout.js";

export type KeyPath = readonly (string | number)[];

export const MOST_BYTES: number = 64 * 1024 * 1024;
export const MOST_DEPTH = 200;

export function valueAt(root: unknown, path: KeyPath): unknown {
  const step = (value: unknown, key: string | number): unknown =>
    typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  return path.reduce(step, root);
}

/** A key with its value. */
export interface Span {
  start: number;
  valueStart: number;
  end: number;
}

/** What every file format gives the reader. Offsets are into the decoded text. */
export interface Parsed {
  value: unknown;
  span: (path: KeyPath) => Span | undefined;
  /** The text with this value set, and all else as it was. */
  set: (path: KeyPath, value: Value) => string;
  /** Where the last key of the path stands, or else the nearest key before it. */
  locate: (path: KeyPath) => number;
  /** Keys that the object at `path` has more than once, with the offset of each repeat. */
  repeats: (path: KeyPath) => { key: string; offset: number }[];
}

export class SyntaxFault extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly hint?: string,
  ) {
    super(message);
  }
}

export const tooDeep = (offset: number): SyntaxFault =>
  new SyntaxFault(`The file is nested more than ${MOST_DEPTH} levels deep`, offset);

/** Parsers are loaded by the first file that needs them. `parseMcpConfig` is synchronous, so `import()` will not do. */
export function load<Module>(name: string): Module {
  return process.getBuiltinModule("node:module").createRequire(import.meta.url)(name) as Module;
}
