import { basename, dirname, resolve } from "node:path";
import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord, mapStrings, preview } from "@mcp-rollcall/core/internal";
import { type KeyPath, valueAt } from "../../syntax/syntax.js";
import type { Dialect, EntrySite } from "../dialect.js";
import { adviseToolPicker, indexOnce, vsCodeUserPath } from "../helpers.js";

const CONTAINER = ["customizations", "vscode"];
/** Where settings stand in a settings file, a workspace file and a devcontainer.json. */
const SETTINGS_PATHS = [[], ["settings"], CONTAINER, [...CONTAINER, "settings"]];

const pathsOf = (key: string): KeyPath[] => [
  [key],
  ...SETTINGS_PATHS.flatMap((path) => [
    [...path, "mcp", key],
    [...path, `mcp.${key}`],
  ]),
];
const SERVER_PATHS = pathsOf("servers");
const INPUT_PATHS = pathsOf("inputs");

const inputsById = indexOnce((root) => {
  const declared = INPUT_PATHS.flatMap((path) => valueAt(root, path)).filter(isRecord);
  return new Map(declared.map((input) => [input.id, input]));
});

/** A file's declarations of the `${input:…}` that one entry uses. Files of other hosts borrow this form. */
export function declaredInputs(root: JsonObject, raw: JsonObject): JsonObject | undefined {
  const declared = inputsById(root);
  if (declared.size === 0) return undefined;
  const ids = [...preview(raw, Infinity).matchAll(/\$\{input:([^{}]*)\}/g)].map(([, id = ""]) => id);
  const used = ids.filter((id) => declared.has(id));
  return used.length > 0 ? Object.fromEntries(used.map((id) => [id, declared.get(id)])) : undefined;
}

/** A workspace file names its folders. The first is the default. */
function withWorkspaceFolders(raw: JsonObject, folders: unknown[], file: string): JsonObject {
  const named = folders.filter(isRecord).flatMap(({ name, path }) => {
    if (typeof path !== "string") return [];
    const folder = resolve(dirname(file), path);
    return { name: name ?? basename(folder), folder };
  });
  const folderOf = (written: string, wanted?: string): string =>
    named.find(({ name }) => wanted === undefined || name === wanted)?.folder ?? written;
  const entry = raw.command && named.length > 0 ? { cwd: "${workspaceFolder}", ...raw } : raw;
  return mapStrings(entry, (text) => text.replace(/\$\{workspaceFolder(?::([^{}]+))?\}/g, folderOf));
}

/** A container's server is started on this machine, so the container's variables stand for this machine's. */
function withLocalVariables(text: string): string {
  return text
    .replace(/\$\{(?:local|container)Env:(\w+):([^{}]*)\}/g, "${env:$1:-$2}")
    .replace(/\$\{(?:local|container)Env:/g, "${env:")
    .replace(/\$\{(?:local|container)WorkspaceFolder/g, "${workspaceFolder");
}

function translate({ raw, root, path, file }: EntrySite): JsonObject {
  if (path[0] === "customizations") return mapStrings(raw, withLocalVariables);
  return file && Array.isArray(root.folders) ? withWorkspaceFolders(raw, root.folders, file) : raw;
}

export const vscode: Dialect = {
  id: "vscode",
  name: "VS Code",
  paths: [
    "/.vscode/mcp.json",
    "/.vscode/settings.json",
    "/devcontainer.json",
    ".devcontainer.json",
    ".code-workspace",
    /\/(?:Code[^/]*|VSCodium)\/User(?:\/profiles\/[^/]+)?\/(?:mcp|settings)\.json$/,
  ],
  shape: (root) =>
    Array.isArray(root.inputs) || [["mcp", "inputs"], ...SERVER_PATHS.slice(2)].some((path) => valueAt(root, path)),
  userFiles: (places) =>
    [["mcp.json"], ["settings.json"], ["profiles", "*", "mcp.json"]].map((rest) => vsCodeUserPath(places, ...rest)),
  projectFiles: [".vscode/mcp.json", ".vscode/settings.json", ".devcontainer/devcontainer.json", ".devcontainer.json"],
  wrappers: SERVER_PATHS,
  translate,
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
