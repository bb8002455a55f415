import { join } from "node:path";
import type { Dialect } from "./dialect.js";
import { TIMEOUT_IN_MILLISECONDS, stringsOf } from "./helpers.js";

export const copilot: Dialect = {
  id: "copilot",
  name: "GitHub Copilot",
  paths: ["/.copilot/mcp-config.json", "/.github/mcp.json"],
  shape: (root, servers) => "mcpServers" in root && servers.some(({ tools }) => stringsOf(tools).length > 0),
  userFiles: ({ home }) => [join(home, ".copilot", "mcp-config.json")],
  projectFiles: [".github/mcp.json"],
  wrappers: [["mcpServers"]],
  allowsBareMap: true,
  keys: ["type", "env", "cwd", "url", "headers", "source"],
  timeouts: TIMEOUT_IN_MILLISECONDS,
  allow: [{ key: "tools", empty: "none" }],
  variables: ["plain", "bare"],
  adjust(entry) {
    // The coding agent takes a value that is only a secret's name as that secret.
    for (const map of [entry.env ?? {}, entry.headers ?? {}]) {
      for (const [name, value] of Object.entries(map)) if (/^COPILOT_MCP_\w+$/.test(value)) map[name] = `\${${value}}`;
    }
  },
};
