import { valueAt } from "../syntax/syntax.js";
import type { Dialect } from "./dialect.js";
import { inPicker, vsCodeUser } from "./helpers.js";

export const vscode: Dialect = {
  id: "vscode",
  name: "VS Code",
  path: /\/(?:\.vscode|(?:Code[^/]*|VSCodium)\/User(?:\/profiles\/[^/]+)?)\/(?:mcp|settings)\.json$/,
  shape: (root) => Array.isArray(root.inputs) || Boolean(valueAt(root, ["mcp", "inputs"]) ?? root["mcp.servers"]),
  userFiles: (places) =>
    [["mcp.json"], ["settings.json"], ["profiles", "*", "mcp.json"]].map((rest) => vsCodeUser(places, ...rest)),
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
  allowlistAdvice: inPicker("the chat view's Configure Tools"),
};
