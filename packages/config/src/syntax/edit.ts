import { encode } from "@mcp-rollcall/files";
import { ConfigError } from "../error.js";
import { ConfigDocument } from "./document.js";
import { removeFromJson, setInJson } from "./json-edit.js";
import type { Parsed } from "./parsed.js";
import type { KeyPath } from "./syntax.js";
import { removeFromToml, setInToml } from "./toml-edit.js";
import { removeFromYaml, setInYaml } from "./yaml-edit.js";

const SETTERS = { json: setInJson, toml: setInToml, yaml: setInYaml };
const REMOVERS = { json: removeFromJson, toml: removeFromToml, yaml: removeFromYaml };

/** The text with one value set, or removed if it is `undefined`. The caller must read the result back. */
export function editText(format: Parsed["format"], text: string, path: KeyPath, value: unknown): string {
  // No parser takes lone carriage returns as line ends.
  if (text.includes("\r") && !text.includes("\n")) {
    return editText(format, text.replaceAll("\r", "\n"), path, value).replaceAll("\n", "\r");
  }
  return value === undefined ? REMOVERS[format](text, path) : SETTERS[format](text, path, value);
}

/** The file with one value set, in the same encoding. Refuses if writing it back would damage other bytes. */
export function withValue(document: ConfigDocument, path: KeyPath, value: unknown): ConfigDocument {
  document.requireExactText();
  const text = editText(document.parsed.format, document.text, path, value);
  return new ConfigDocument(document.file, encode(text, document.encoding));
}

/** The JSON file without one key, in the same encoding. */
export function withoutJsonKey(document: ConfigDocument, path: KeyPath): ConfigDocument {
  if (document.parsed.format === "json") return withValue(document, path, undefined);
  throw new ConfigError("A key can be removed only from a JSON file", { file: document.file });
}
