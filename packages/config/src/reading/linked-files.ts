import { basename, dirname, resolve } from "node:path";
import type { JsonObject } from "@mcp-rollcall/core";
import { stringsOf } from "../hosts/helpers.js";

/** The files that a Claude Code plugin's manifest names in place of servers. They cannot link further. */
export function linkedFiles({ mcpServers }: JsonObject, file: string): string[] {
  if (basename(file) !== "plugin.json") return [];
  const root = basename(dirname(file)) === ".claude-plugin" ? dirname(dirname(file)) : dirname(file);
  const paths = stringsOf([mcpServers].flat()).map((path) => resolve(root, path.replace("${CLAUDE_PLUGIN_ROOT}", ".")));
  return paths.filter((path) => basename(path) !== "plugin.json");
}
