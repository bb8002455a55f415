import { encode } from "@mcp-rollcall/files";
import { ConfigDocument } from "./document.js";
import { setInJson } from "./json-edit.js";
import type { Value } from "./layout.js";
import type { Syntax } from "./parsed.js";
import type { KeyPath } from "./syntax.js";
import { setInToml } from "./toml-edit.js";
import { setInYaml } from "./yaml-edit.js";

function textWithValue(syntax: Syntax, path: KeyPath, value: Value): string {
  switch (syntax.format) {
    case "json":
      return setInJson(syntax.text, syntax.tree, path, value);
    case "toml":
      return setInToml(syntax.text, syntax.statements, path, value);
    case "yaml":
      return setInYaml(syntax.text, syntax.tree, path, value);
  }
}

/** The file with one value set, in the same encoding. Refuses if writing it back would damage other bytes. */
export function withValue(document: ConfigDocument, path: KeyPath, value: Value): ConfigDocument {
  document.requireExactText();
  const text = textWithValue(document.parsed.syntax, path, value);
  return new ConfigDocument(document.file, encode(text, document.encoding));
}
