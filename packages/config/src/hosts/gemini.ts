import { join } from "node:path";
import { valueAt } from "../syntax/syntax.js";
import type { Dialect } from "./dialect.js";
import { MILLISECONDS, stringsOf, turnOff } from "./helpers.js";

const SYSTEM: Record<string, string> = {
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
  systemFiles: ({ platform }) => [join(SYSTEM[platform] ?? "/etc/gemini-cli", "settings.json")],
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
  timeouts: MILLISECONDS,
  allow: [{ key: "includeTools", empty: "none" }],
  deny: ["excludeTools"],
  variables: ["plain", "bare"],
  adjust(entry, { name, root, sideFile, context }) {
    const allowed = valueAt(root, ["mcp", "allowed"]);
    const switches = sideFile(join(context.home, ".gemini", "mcp-server-enablement.json"));
    if (stringsOf(allowed).length > 0 && !stringsOf(allowed).includes(name))
      turnOff(entry, "It is not in mcp.allowed.");
    if (stringsOf(valueAt(root, ["mcp", "excluded"])).includes(name)) turnOff(entry, "It is in mcp.excluded.");
    if ([name, name.toLowerCase()].some((key) => valueAt(switches, [key, "enabled"]) === false)) {
      turnOff(entry, "It is off in mcp-server-enablement.json.");
    }
    if (entry.allow) entry.allow = [...new Set(entry.allow.map((item) => item.replace(/\(.*/s, "")))];
  },
};
