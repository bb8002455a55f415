import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord, preview } from "@mcp-rollcall/core/internal";
import { valueAt } from "../syntax/syntax.js";
import type { Dialect } from "./dialect.js";
import { adviseToolPicker, vsCodeUserPath } from "./helpers.js";

/** A file's declarations of the `${input:…}` that one entry uses. Files of other hosts borrow this form. */
export function declaredInputs(root: JsonObject, raw: JsonObject): JsonObject | undefined {
  const declared = root.inputs ?? valueAt(root, ["mcp", "inputs"]) ?? root["mcp.inputs"];
  if (!Array.isArray(declared)) return undefined;
  const text = preview(raw, Infinity);
  const used = declared.filter(isRecord).filter(({ id }) => typeof id === "string" && text.includes(`\${input:${id}}`));
  return used.length > 0 ? Object.fromEntries(used.map((input) => [input.id as string, input])) : undefined;
}

export const vscode: Dialect = {
  id: "vscode",
  name: "VS Code",
  path: /\/(?:\.vscode|(?:Code[^/]*|VSCodium)\/User(?:\/profiles\/[^/]+)?)\/(?:mcp|settings)\.json$/,
  shape: (root) => Array.isArray(root.inputs) || Boolean(valueAt(root, ["mcp", "inputs"]) ?? root["mcp.servers"]),
  userFiles: (places) =>
    [["mcp.json"], ["settings.json"], ["profiles", "*", "mcp.json"]].map((rest) => vsCodeUserPath(places, ...rest)),
  projectFiles: [".vscode/mcp.json", ".vscode/settings.json"],
  wrappers: [["servers"], ["mcp", "servers"], ["mcp.servers"]],
  keys: [
    "type",
    "env",
    "envFile",
    "cwd",
    "url",
    "headers",
    "gallery",
    "version",
    "dev",
    "sandboxEnabled",
    "sandbox",
    "oauth",
  ],
  variables: ["env", "editor", "input"],
  allowlistAdvice: adviseToolPicker("the chat view's Configure Tools"),
};
