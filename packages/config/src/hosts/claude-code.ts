import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { readSideFile } from "../syntax/side-file.js";
import { type KeyPath, valueAt } from "../syntax/syntax.js";
import type { Folders, Lookup, Reference } from "../variables/references.js";
import type { Dialect, EntrySite, Places } from "./dialect.js";
import { namesAfter, addToList, stringsOf, turnOff } from "./helpers.js";

const MANAGED_FOLDERS: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

const permissionPrefix = (server: string): string => `mcp__${server.replace(/[^\w-]/g, "_")}__`;

/** The files in which installed plugins that are switched on may define servers. */
function pluginFiles({ home }: Places): string[] {
  const installed = valueAt(readSideFile(join(home, ".claude", "plugins", "installed_plugins.json")), ["plugins"]);
  const settings = readSideFile(join(home, ".claude", "settings.json"));
  return Object.entries(isRecord(installed) ? installed : {})
    .filter(([id]) => valueAt(settings, ["enabledPlugins", id]) !== false)
    .flatMap(([, installs]) => stringsOf([installs].flat().map((install) => valueAt(install, ["installPath"]))))
    .flatMap((root) => [join(root, ".mcp.json"), join(root, ".claude-plugin", "plugin.json")]);
}

/** A plugin's manifest stands in its root folder, or in `.claude-plugin` there. */
const pluginRoot = (folder: string): string => (basename(folder) === ".claude-plugin" ? dirname(folder) : folder);

/** The files that a plugin's manifest names in place of servers. They cannot link further. */
function linkedFiles({ mcpServers }: JsonObject, file: string): string[] {
  if (basename(file) !== "plugin.json") return [];
  return stringsOf([mcpServers].flat())
    .map((path) => resolve(pluginRoot(dirname(file)), path.replace("${CLAUDE_PLUGIN_ROOT}", ".")))
    .filter((path) => basename(path) !== "plugin.json");
}

function supplyVariable({ name }: Reference, { configFolder, workspace }: Folders): Lookup | undefined {
  if (configFolder === undefined) return undefined;
  if (name === "CLAUDE_PLUGIN_ROOT") return { value: pluginRoot(configFolder) };
  if (name === "CLAUDE_PROJECT_DIR") return { value: workspace };
  return undefined;
}

/** The user file keeps a project's servers under `projects.FOLDER.mcpServers`. */
function projectAt([first, folder]: KeyPath): string | undefined {
  return first === "projects" && typeof folder === "string" ? folder : undefined;
}

const stringsAt = (sources: unknown[], ...path: string[]): string[] =>
  sources.flatMap((source) => stringsOf(valueAt(source, path)));

/** The tools of one server that permission rules name. A rule for the whole server becomes `*`. */
function toolsInRules(rules: string[], server: string): string[] {
  const prefix = permissionPrefix(server);
  return namesAfter(
    prefix,
    rules.map((rule) => (`${rule}__` === prefix ? `${prefix}*` : rule)),
  );
}

/** Claude Code keeps switches and tool lists outside the entry: in its settings files, and by project in its user file. */
function adjust(entry: ServerEntry, { name, root, path, file, sideFile, context }: EntrySite): void {
  if (entry.type === "sdk" || entry.type === "claudeai-proxy") {
    turnOff(entry, "Only Claude Code can start this kind of server.");
  }
  if (!file) return;
  const isUserFile = basename(file) === ".claude.json";
  const home = isUserFile ? dirname(file) : context.home;
  const project = projectAt(path) ?? (isUserFile ? resolve(context.cwd) : dirname(file));
  const userFile = isUserFile ? root : sideFile(join(home, ".claude.json"));
  const projectState = valueAt(userFile, ["projects", project]);
  const settings = [
    sideFile(join(home, ".claude", "settings.json")),
    sideFile(join(project, ".claude", "settings.json")),
    sideFile(join(project, ".claude", "settings.local.json")),
  ];

  if (stringsAt([projectState], "disabledMcpServers").includes(name)) {
    turnOff(entry, "It is in this project's disabledMcpServers.");
  }
  if (!isUserFile && stringsAt([projectState, ...settings], "disabledMcpjsonServers").includes(name)) {
    turnOff(entry, "It is in disabledMcpjsonServers.");
  }
  addToList(entry, "deny", toolsInRules(stringsAt(settings, "permissions", "deny"), name));
  addToList(entry, "autoApprove", toolsInRules(stringsAt(settings, "permissions", "allow"), name));
}

export const claudeCode: Dialect = {
  id: "claude-code",
  name: "Claude Code",
  path: /\/(?:\.mcp|\.claude|managed-mcp|plugin)\.json$/,
  shape: ({ projects }) => isRecord(projects) && Object.values(projects).some((each) => valueAt(each, ["mcpServers"])),
  userFiles: (places) => [join(places.env.CLAUDE_CONFIG_DIR ?? places.home, ".claude.json"), ...pluginFiles(places)],
  systemFiles: ({ platform }) => [join(MANAGED_FOLDERS[platform] ?? "/etc/claude-code", "managed-mcp.json")],
  projectFiles: [".mcp.json"],
  // The .mcp.json of a plugin serves every project.
  isOutsideProjects: (folder) => existsSync(join(folder, ".claude-plugin")),
  projectAt,
  linkedFiles,
  isStrictJson: true,
  wrappers: ({ projects }) => [
    ["mcpServers"],
    ...Object.keys(isRecord(projects) ? projects : {}).map((key) => ["projects", key, "mcpServers"]),
  ],
  allowsBareMap: true,
  keys: ["type", "env", "cwd", "url", "headers", "headersHelper", "oauth"],
  timeouts: [{ key: "timeout", unit: 1, minimum: 1000 }],
  untypedUrl: "refused",
  variables: ["plain"],
  supplyVariable,
  helperCommands: [
    { key: "headersHelper", consequence: "its headers will be missing", hint: "Add them under headers." },
  ],
  adjust,
  allowlistAdvice(server, _, others) {
    const deny = others.map((tool) => permissionPrefix(server) + tool);
    return `Put this in .claude/settings.json:\n${JSON.stringify({ permissions: { deny } }, null, 2)}`;
  },
};
