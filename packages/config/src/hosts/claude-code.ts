import { basename, dirname, join, resolve } from "node:path";
import type { ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { readSideFile } from "../syntax/side-file.js";
import { valueAt } from "../syntax/syntax.js";
import type { Dialect, EntrySite, Places } from "./dialect.js";
import { after, extend, stringsOf, turnOff } from "./helpers.js";

const MANAGED: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

const permissionPrefix = (server: string): string => `mcp__${server.replace(/[^\w-]/g, "_")}__`;

function pluginFiles({ home }: Places): string[] {
  const installed = valueAt(readSideFile(join(home, ".claude", "plugins", "installed_plugins.json")), ["plugins"]);
  const settings = readSideFile(join(home, ".claude", "settings.json"));
  return Object.entries(isRecord(installed) ? installed : {})
    .filter(([id]) => valueAt(settings, ["enabledPlugins", id]) !== false)
    .flatMap(([, installs]) => stringsOf([installs].flat().map((install) => valueAt(install, ["installPath"]))))
    .flatMap((root) => [join(root, ".mcp.json"), join(root, ".claude-plugin", "plugin.json")]);
}

/** Claude Code keeps switches and tool lists outside the entry: in its settings files, and by project in its user file. */
function adjust(entry: ServerEntry, { name, root, path, file, sideFile, context }: EntrySite): void {
  if (entry.type === "sdk" || entry.type === "claudeai-proxy")
    turnOff(entry, "Only Claude Code can start this kind of server.");
  if (!file) return;
  const isUserFile = basename(file) === ".claude.json";
  const project = path[0] === "projects" ? String(path[1]) : isUserFile ? resolve(context.cwd) : dirname(file);
  const state = valueAt(isUserFile ? root : sideFile(join(context.home, ".claude.json")), ["projects", project]);
  const ofProject = ["settings.json", "settings.local.json"].map((each) => join(project, ".claude", each));
  const settings = [join(isUserFile ? dirname(file) : context.home, ".claude", "settings.json"), ...ofProject].map(
    sideFile,
  );
  const collect = (sources: unknown[], ...keys: string[]): string[] =>
    sources.flatMap((each) => stringsOf(valueAt(each, keys)));

  if (collect([state], "disabledMcpServers").includes(name))
    turnOff(entry, "It is in this project's disabledMcpServers.");

  if (!isUserFile && collect([state, ...settings], "disabledMcpjsonServers").includes(name))
    turnOff(entry, "It is in disabledMcpjsonServers.");
  for (const [list, key] of [
    ["deny", "deny"],
    ["autoApprove", "allow"],
  ] as const) {
    const rules = collect(settings, "permissions", key).map((rule) =>
      `${rule}__` === permissionPrefix(name) ? `${rule}__*` : rule,
    );
    extend(entry, list, after(permissionPrefix(name), rules));
  }
}

export const claudeCode: Dialect = {
  id: "claude-code",
  name: "Claude Code",
  path: /\/(?:\.mcp|\.claude|managed-mcp|plugin)\.json$/,
  shape: ({ projects }) => isRecord(projects) && Object.values(projects).some((each) => valueAt(each, ["mcpServers"])),
  userFiles: (places) => [join(places.env.CLAUDE_CONFIG_DIR ?? places.home, ".claude.json"), ...pluginFiles(places)],
  systemFiles: ({ platform }) => [join(MANAGED[platform] ?? "/etc/claude-code", "managed-mcp.json")],
  projectFiles: [".mcp.json"],
  isStrictJson: true,
  wrappers: ({ projects }) => [
    ["mcpServers"],
    ...Object.keys(isRecord(projects) ? projects : {}).map((key) => ["projects", key, "mcpServers"]),
  ],
  allowsBareMap: true,
  keys: ["type", "env", "cwd", "url", "headers", "headersHelper", "oauth"],
  timeouts: [{ key: "timeout", unit: 1, least: 1000 }],
  untypedUrl: "refused",
  variables: ["plain"],
  adjust,
  allowlistAdvice(server, _, others) {
    const deny = others.map((tool) => permissionPrefix(server) + tool);
    return `Put this in .claude/settings.json:\n${JSON.stringify({ permissions: { deny } }, null, 2)}`;
  },
};
