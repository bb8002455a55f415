import { encode } from "@mcp-rollcall/files";
import { ConfigError } from "../error.js";
import { ConfigDocument } from "./document.js";
import { removeFromJson, setInJson } from "./json-edit.js";
import { JsonTree } from "./json-tree.js";
import type { Value } from "./layout.js";
import type { Parsed } from "./parsed.js";
import type { KeyPath } from "./syntax.js";
import { setInToml } from "./toml-edit.js";
import { TomlStatements } from "./toml-statements.js";
import { parseYamlDocument } from "./yaml.js";
import { setInYaml } from "./yaml-edit.js";
import { YamlTree } from "./yaml-tree.js";

function textWithValue({ format, text }: Parsed, path: KeyPath, value: Value): string {
  switch (format) {
    case "json":
      return setInJson(text, new JsonTree(text), path, value);
    case "toml":
      return setInToml(text, new TomlStatements(text), path, value);
    case "yaml":
      return setInYaml(text, new YamlTree(text, parseYamlDocument(text)), path, value);
  }
}

/** The file with one value set, in the same encoding. Refuses if writing it back would damage other bytes. */
export function withValue(document: ConfigDocument, path: KeyPath, value: Value): ConfigDocument {
  document.requireExactText();
  const text = textWithValue(document.parsed, path, value);
  return new ConfigDocument(document.file, encode(text, document.encoding));
}

/** The JSON file without one key, in the same encoding. */
export function withoutJsonKey(document: ConfigDocument, path: KeyPath): ConfigDocument {
  document.requireExactText();
  const { format, text } = document.parsed;
  if (format !== "json") throw new ConfigError("A key can be removed only from a JSON file", { file: document.file });
  return new ConfigDocument(document.file, encode(removeFromJson(text, new JsonTree(text), path), document.encoding));
}
