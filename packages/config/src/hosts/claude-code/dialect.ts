import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { ConfigError } from "../../error.js";
import { readSideFile } from "../../syntax/side-file.js";
import { type KeyPath, valueAt } from "../../syntax/syntax.js";
import type { Folders, Lookup, Reference } from "../../variables/references.js";
import type { Dialect, EntrySite, Places } from "../dialect.js";
import { addToGroup } from "../../groups.js";
import { addToList, indexOnce, recordOf, stringSetOf, stringsOf, turnOff } from "../helpers.js";

const MANAGED_FOLDERS: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

export const permissionPrefix = (server: string): string => `mcp__${server.replace(/[^\w-]/g, "_")}__`;

export const managedFolder = ({ platform }: Places): string => MANAGED_FOLDERS[platform] ?? "/etc/claude-code";

type Home = Pick<Places, "env" | "home">;
export const userFolder = ({ env, home }: Home): string => env.CLAUDE_CONFIG_DIR || join(home, ".claude");
export const userFile = ({ env, home }: Home): string => join(env.CLAUDE_CONFIG_DIR || home, ".claude.json");

/** The installed plugins, with the folder of each. An id is `NAME@MARKETPLACE`. */
export function installedPlugins(places: Places): { id: string; root: string }[] {
  const installed = valueAt(readSideFile(join(userFolder(places), "plugins", "installed_plugins.json")), ["plugins"]);
  return Object.entries(recordOf(installed)).flatMap(([id, installs]) =>
    stringsOf([installs].flat().map((install) => valueAt(install, ["installPath"]))).map((root) => ({ id, root })),
  );
}

/** The files in which installed plugins that are switched on may define servers. */
function pluginFiles(places: Places): string[] {
  const settings = readSideFile(join(userFolder(places), "settings.json"));
  return installedPlugins(places)
    .filter(({ id }) => valueAt(settings, ["enabledPlugins", id]) !== false)
    .flatMap(({ root }) => [join(root, ".mcp.json"), join(root, ".claude-plugin", "plugin.json")]);
}

/** A plugin's manifest stands in its root folder, or in `.claude-plugin` there. */
const pluginRoot = (folder: string): string => (basename(folder) === ".claude-plugin" ? dirname(folder) : folder);

/** The root of the plugin that a folder lies in, since a manifest may link to a file further down. */
function pluginAround(start: string): string {
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".claude-plugin"))) return folder;
  }
  return pluginRoot(start);
}

/** The files that a plugin's manifest names, and the plugin's own `.mcp.json`. They cannot link further. */
function linkedFiles({ mcpServers }: JsonObject, file: string): string[] {
  if (basename(file) !== "plugin.json") return [];
  const root = pluginRoot(dirname(file));
  const links = stringsOf([mcpServers].flat());
  if (links.some((link) => /^https?:|\.(?:mcpb|dxt)$/.test(link))) {
    const hint = "Unpack the bundle, and name its manifest.json.";
    throw new ConfigError("This plugin manifest links to a packed MCPB bundle, which cannot be read", { file, hint });
  }
  const named = links.map((link) => resolve(root, link.replace("${CLAUDE_PLUGIN_ROOT}", ".")));
  const own = [join(root, ".mcp.json")].filter((path) => existsSync(path));
  return [...new Set([...own, ...named])].filter((path) => basename(path) !== "plugin.json");
}

/** A manifest's list may hold maps of servers among its links. */
function wrappers({ mcpServers, projects }: JsonObject): KeyPath[] {
  const items: unknown[] = Array.isArray(mcpServers) ? mcpServers : [];
  const isMap = (item: unknown): boolean => isRecord(item) && Object.values(item).every(isRecord);
  const inline = items.flatMap((item, index) => (isMap(item) ? [["mcpServers", index]] : []));
  if (inline.length > 0) return inline;
  return [["mcpServers"], ...Object.keys(recordOf(projects)).map((key) => ["projects", key, "mcpServers"])];
}

function supplyVariable({ name }: Reference, { configFolder, workspace }: Folders): Lookup | undefined {
  if (configFolder === undefined) return undefined;
  if (name === "CLAUDE_PLUGIN_ROOT") return { value: pluginAround(configFolder) };
  if (name === "CLAUDE_PROJECT_DIR") return { value: workspace };
  return undefined;
}

/** The user file keeps a project's servers under `projects.FOLDER.mcpServers`. */
function projectAt([first, folder]: KeyPath): string | undefined {
  return first === "projects" && typeof folder === "string" ? folder : undefined;
}

const isListed = (sources: unknown[], key: string, name: string): boolean =>
  sources.some((source) => stringSetOf(valueAt(source, [key])).has(name));

/** The tools that permission rules name, by each prefix that may be a server's. A rule for a whole server gives `*`. */
const toolsByPrefix = indexOnce((rules) => {
  const tools = new Map<string, string[]>();
  for (const rule of stringsOf(rules)) {
    addToGroup(tools, `${rule}__`, "*");
    for (let at = rule.indexOf("__"); at >= 0; at = rule.indexOf("__", at + 1)) {
      addToGroup(tools, rule.slice(0, at + 2), rule.slice(at + 2));
    }
  }
  return tools;
});

function toolsInRules(settings: unknown[], list: string, server: string): string[] {
  return settings.flatMap(
    (each) => toolsByPrefix(valueAt(each, ["permissions", list])).get(permissionPrefix(server)) ?? [],
  );
}

/** Claude Code keeps switches and tool lists outside the entry: in its settings files, and by project in its user file. */
function adjust(entry: ServerEntry, { name, root, path, file, sideFile, context }: EntrySite): void {
  if (entry.type === "sdk" || entry.type === "claudeai-proxy") {
    turnOff(entry, "Only Claude Code can start this kind of server.");
  }
  if (!file) return;
  const isUserFile = basename(file) === ".claude.json";
  const home = { env: context.env, home: isUserFile ? dirname(file) : context.home };
  const project = projectAt(path) ?? (isUserFile ? resolve(context.cwd) : dirname(file));
  const userState = isUserFile ? root : sideFile(userFile(home));
  const projectState = valueAt(userState, ["projects", project]);
  const settings = [
    sideFile(join(userFolder(home), "settings.json")),
    sideFile(join(project, ".claude", "settings.json")),
    sideFile(join(project, ".claude", "settings.local.json")),
  ];

  if (isListed([projectState], "disabledMcpServers", name)) {
    turnOff(entry, "It is in this project's disabledMcpServers.");
  }
  if (!isUserFile && isListed([projectState, ...settings], "disabledMcpjsonServers", name)) {
    turnOff(entry, "It is in disabledMcpjsonServers.");
  }
  addToList(entry, "deny", toolsInRules(settings, "deny", name));
  addToList(entry, "autoApprove", toolsInRules(settings, "allow", name));
}

export const claudeCode: Dialect = {
  id: "claude-code",
  name: "Claude Code",
  paths: ["/.mcp.json", "/.claude.json", "/managed-mcp.json", "/plugin.json"],
  shape: ({ projects }) => isRecord(projects) && Object.values(projects).some((each) => valueAt(each, ["mcpServers"])),
  userFiles: (places) => [userFile(places), ...pluginFiles(places)],
  systemFiles: (places) => [join(managedFolder(places), "managed-mcp.json")],
  projectFiles: [".mcp.json"],
  // The .mcp.json of a plugin serves every project.
  isOutsideProjects: (folder) => existsSync(join(folder, ".claude-plugin")),
  projectAt,
  linkedFiles,
  isStrictJson: true,
  wrappers,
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
