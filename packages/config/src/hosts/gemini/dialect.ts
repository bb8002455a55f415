import { basename, dirname, join, sep } from "node:path";
import { exactNames } from "../../allowlists/patterns.js";
import { valueAt } from "../../syntax/syntax.js";
import type { Folders } from "../../variables/references.js";
import type { Dialect, Places } from "../dialect.js";
import { TIMEOUT_IN_MILLISECONDS, stringSetOf, turnOff } from "../helpers.js";

const SYSTEM_FOLDERS: Record<string, string> = {
  darwin: "/Library/Application Support/GeminiCli",
  win32: "C:\\ProgramData\\gemini-cli",
};

/** The folder of the user's files. `GEMINI_CLI_HOME` stands for the home folder. */
export const userFolder = ({ env, home }: Pick<Places, "env" | "home">): string =>
  join(env.GEMINI_CLI_HOME || home, ".gemini");

export const systemSettings = ({ env, platform }: Places): string =>
  env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(SYSTEM_FOLDERS[platform] ?? "/etc/gemini-cli", "settings.json");

export const systemDefaults = (places: Places): string =>
  places.env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(systemSettings(places)), "system-defaults.json");

export const EXTENSION_FILE = "gemini-extension.json";

function fileVariable(text: string, file: string, { workspace }: Folders): string | undefined {
  if (basename(file) !== EXTENSION_FILE) return undefined;
  if (text === "${extensionPath}") return dirname(file);
  if (text === "${workspacePath}") return workspace;
  return text === "${/}" || text === "${pathSeparator}" ? sep : undefined;
}

/** An item of `includeTools` may have arguments after the name, as in `search(query)`. */
export const withoutArguments = (item: string): string => item.replace(/\(.*/s, "");

export const gemini: Dialect = {
  id: "gemini",
  name: "Gemini CLI",
  paths: ["/.gemini/settings.json", "/gemini-cli/settings.json", "/GeminiCli/settings.json", "/gemini-extension.json"],
  shape: (root, servers) =>
    ["allowed", "excluded"].some((key) => Array.isArray(valueAt(root, ["mcp", key]))) ||
    servers.some((raw) => "httpUrl" in raw || "trust" in raw),
  userFiles: (places) => [
    join(userFolder(places), "settings.json"),
    join(userFolder(places), "extensions", "*", EXTENSION_FILE),
  ],
  systemFiles: (places) => [systemSettings(places), systemDefaults(places)],
  projectFiles: [".gemini/settings.json"],
  wrappers: [["mcpServers"]],
  keys: [
    "type",
    "env",
    "cwd",
    "url",
    "httpUrl",
    "headers",
    "trust",
    "oauth",
    "authProviderType",
    "targetAudience",
    "targetServiceAccount",
  ],
  timeouts: TIMEOUT_IN_MILLISECONDS,
  allow: [{ key: "includeTools", empty: "none" }],
  deny: ["excludeTools"],
  toolMatching: exactNames,
  variables: ["plain", "bare"],
  fileVariable,
  adjust(entry, { name, root, sideFile, context }) {
    const allowed = stringSetOf(valueAt(root, ["mcp", "allowed"]));
    const switches = sideFile(join(userFolder(context), "mcp-server-enablement.json"));
    if (allowed.size > 0 && !allowed.has(name)) turnOff(entry, "It is not in mcp.allowed.");
    if (stringSetOf(valueAt(root, ["mcp", "excluded"])).has(name)) turnOff(entry, "It is in mcp.excluded.");
    if ([name, name.trim().toLowerCase()].some((key) => valueAt(switches, [key, "enabled"]) === false)) {
      turnOff(entry, "It is off in mcp-server-enablement.json.");
    }
    if (entry.allow) entry.allow = [...new Set(entry.allow.map(withoutArguments))];
  },
};
