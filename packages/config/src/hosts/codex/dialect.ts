import { join } from "node:path";
import { isRecord } from "@mcp-rollcall/core/internal";
import { exactNames } from "../../allowlists/patterns.js";
import type { Dialect } from "../dialect.js";
import { addToList } from "../helpers.js";

export const codex: Dialect = {
  id: "codex",
  name: "Codex",
  paths: ["/.codex/config.toml"],
  shape: (root) => isRecord(root.mcp_servers),
  userFiles: ({ home, env }) => [join(env.CODEX_HOME || join(home, ".codex"), "config.toml")],
  systemFiles: ({ platform }) => (platform === "win32" ? [] : ["/etc/codex/config.toml"]),
  projectFiles: [".codex/config.toml"],
  wrappers: [["mcp_servers"]],
  keys: [
    "env",
    "env_vars",
    "cwd",
    "url",
    "http_headers",
    "env_http_headers",
    "bearer_token_env_var",
    "scopes",
    "tool_timeout_sec",
    "required",
    "tools",
    "default_tools_approval_mode",
    "oauth_resource",
  ],
  offSwitch: "enabled",
  timeouts: [
    { key: "startup_timeout_sec", unit: 1000 },
    { key: "startup_timeout_ms", unit: 1 },
  ],
  allow: [{ key: "enabled_tools", empty: "none" }],
  deny: ["disabled_tools"],
  toolMatching: exactNames,
  variables: [],
  adjust(entry, { raw, root }) {
    // Codex has these once, at the top of its file, for every login.
    for (const key of ["mcp_oauth_callback_port", "mcp_oauth_callback_url", "mcp_oauth_credentials_store"]) {
      if (entry.url && root[key] !== undefined) entry[key] = root[key];
    }
    const named = Object.entries(isRecord(raw.env_http_headers) ? raw.env_http_headers : {});
    const headers = named.flatMap(([header, name]) => (typeof name === "string" ? [[header, `\${${name}}`]] : []));
    if (typeof raw.bearer_token_env_var === "string")
      headers.push(["Authorization", `Bearer \${${raw.bearer_token_env_var}}`]);
    if (headers.length > 0) entry.envHeaders = Object.fromEntries(headers);
    // For Codex, `tools` holds approval settings by tool, and is no filter.
    addToList(entry, "autoApprove", Object.keys(isRecord(raw.tools) ? raw.tools : {}));
    delete entry.tools;
  },
};
