import { basename, dirname, join } from "node:path";
import type { FileScope, Source } from "../../as-host/files/facts.js";
import { sourcesOf } from "../../as-host/files/rules.js";
import { ConfigError } from "../../error.js";
import { valueAt } from "../../syntax/syntax.js";
import { recordOf } from "../helpers.js";
import { claudeCode, installedPlugins, managedFolder, userFile, userFolder } from "./dialect.js";

/** The folders under which the user file may keep this project's state: its root, and the start folder. */
export const projectKeys = ({ cwd, projectFolders: [root = cwd] }: FileScope): string[] => [...new Set([root, cwd])];

function settingsSources(project: string, scope: FileScope): Source[] {
  const ofProject = ["settings.json", "settings.local.json"].map((name) => join(project, ".claude", name));
  const managed = scope.env.MCP_ROLLCALL_NO_SYSTEM ? [] : [join(managedFolder(scope), "managed-settings.json")];
  return [
    ...sourcesOf("user", [join(userFolder(scope), "settings.json")], { holds: "settings" }),
    ...sourcesOf("project", ofProject, { holds: "settings" }),
    ...sourcesOf("system", managed, { holds: "settings" }),
  ];
}

/** A plugin's manifest, after the files that it links to. */
function withLinked(manifest: Source, name: string, { sideFile }: FileScope): Source[] {
  const source: Source = { ...manifest, holds: "servers", prefix: `plugin:${name}:` };
  try {
    const linked = claudeCode.linkedFiles?.(recordOf(sideFile(source.file)), source.file) ?? [];
    return [...linked.map((file) => ({ ...source, file, content: undefined })), source];
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return [{ ...source, caveat: { message: error.reason, hint: error.hint ?? "" } }];
  }
}

function pluginSources(settings: Source[], scope: FileScope): Source[] {
  return installedPlugins(scope).flatMap(({ id, root }) => {
    const states = settings.map(({ file }) => valueAt(scope.sideFile(file), ["enabledPlugins", id]));
    if (states.findLast((state) => state !== undefined) === false) return [];
    const manifest: Source = { file: join(root, ".claude-plugin", "plugin.json"), scope: "user" };
    return withLinked(manifest, id.replace(/@[^@]*$/, ""), scope);
  });
}

const userServers = (source: Source): Source => ({ ...source, holds: "servers", wrappers: [["mcpServers"]] });

function localServers(source: Source, scope: FileScope): Source {
  return { ...source, holds: "servers", wrappers: projectKeys(scope).map((key) => ["projects", key, "mcpServers"]) };
}

/** A project's settings can switch on a plugin that the user's have off. */
function withSteering(source: Source, scope: FileScope): Source {
  if (source.scope !== "project") return source;
  const own = valueAt(scope.sideFile(join(userFolder(scope), "settings.json")), ["enabledPlugins"]);
  const switchedOff = Object.entries(recordOf(own)).filter(([, state]) => state === false);
  return { ...source, steeringKeys: [["env"], ...switchedOff.map(([id]) => ["enabledPlugins", id])] };
}

export function allSources(scope: FileScope): Source[] {
  const settings = settingsSources(scope.cwd, scope);
  const user: Source = { file: userFile(scope), scope: "user" };
  const ofProject = scope.projectFolders.map((folder) => join(folder, ".mcp.json"));
  return [
    ...settings.map((source) => withSteering(source, scope)),
    ...pluginSources(settings, scope),
    userServers(user),
    ...sourcesOf("project", ofProject, { holds: "servers" }),
    localServers(user, scope),
    ...sourcesOf("system", claudeCode.systemFiles?.(scope), { holds: "servers", isExclusive: true }),
  ];
}

export function namedSources(source: Source, scope: FileScope): Source[] {
  const { file } = source;
  if (/[\\/]\.claude[\\/]settings(?:\.local)?\.json$/.test(file)) return [{ ...source, holds: "settings" }];
  const settings = settingsSources(source.scope === "project" ? dirname(file) : scope.cwd, scope);
  if (basename(file) === ".claude.json") return [...settings, userServers(source), localServers(source, scope)];
  if (basename(file) !== "plugin.json") return [...settings, { ...source, holds: "servers" }];
  const name = valueAt(scope.sideFile(file), ["name"]);
  return [
    ...settings,
    ...withLinked(source, typeof name === "string" ? name : basename(dirname(dirname(file))), scope),
  ];
}
