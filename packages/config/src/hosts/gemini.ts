import { join } from "node:path";
import { valueAt } from "../syntax/syntax.js";
import type { Dialect } from "./dialect.js";
import { TIMEOUT_IN_MILLISECONDS, stringsOf, turnOff } from "./helpers.js";

const SYSTEM_FOLDERS: Record<string, string> = {
  darwin: "/Library/Application Support/GeminiCli",
  win32: "C:\\ProgramData\\gemini-cli",
};

export const gemini: Dialect = {
  id: "gemini",
  name: "Gemini CLI",
  path: /\/(?:\.gemini|gemini-cli|GeminiCli)\/settings\.json$/,
  shape: (root, servers) =>
    ["allowed", "excluded"].some((key) => Array.isArray(valueAt(root, ["mcp", key]))) ||
    servers.some((raw) => "httpUrl" in raw || "trust" in raw),
  userFiles: ({ home }) => [join(home, ".gemini", "settings.json")],
  systemFiles: ({ platform }) => [join(SYSTEM_FOLDERS[platform] ?? "/etc/gemini-cli", "settings.json")],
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
  variables: ["plain", "bare"],
  adjust(entry, { name, root, sideFile, context }) {
    const allowed = stringsOf(valueAt(root, ["mcp", "allowed"]));
    const switches = sideFile(join(context.home, ".gemini", "mcp-server-enablement.json"));
    if (allowed.length > 0 && !allowed.includes(name)) turnOff(entry, "It is not in mcp.allowed.");
    if (stringsOf(valueAt(root, ["mcp", "excluded"])).includes(name)) turnOff(entry, "It is in mcp.excluded.");
    if ([name, name.toLowerCase()].some((key) => valueAt(switches, [key, "enabled"]) === false)) {
      turnOff(entry, "It is off in mcp-server-enablement.json.");
    }
    // An item may have arguments after the name, as in `search(query)`.
    if (entry.allow) entry.allow = [...new Set(entry.allow.map((item) => item.replace(/\(.*/s, "")))];
  },
};
