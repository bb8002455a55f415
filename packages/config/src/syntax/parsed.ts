import type { JsonTree } from "./json-tree.js";
import type { KeyPath, RepeatedKey, Span } from "./syntax.js";
import type { TomlStatements } from "./toml-statements.js";
import type { YamlTree } from "./yaml-tree.js";

export type Syntax =
  | { format: "json"; text: string; tree: JsonTree }
  | { format: "toml"; text: string; statements: TomlStatements }
  | { format: "yaml"; text: string; tree: YamlTree };

/** What every file format gives the reader. Offsets are into the decoded text. */
export interface Parsed {
  value: unknown;
  /** For JSON: whether the text has no comment and no trailing comma. */
  isStrict?: boolean;
  span: (path: KeyPath) => Span | undefined;
  /** What an edit works on. */
  syntax: Syntax;
  /** Where the last key of the path stands, or else the nearest key before it. */
  locate: (path: KeyPath) => number;
  /** Each further use of a key that the object at `path` already has. */
  repeats: (path: KeyPath) => RepeatedKey[];
}
