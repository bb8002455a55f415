import type { Dialect } from "./dialect.js";

/** For a file of no known host, and for objects: it takes every host's keys. */
export const generic: Dialect = {
  id: "generic",
  name: "an unknown host",
  wrappers: [["mcpServers"], ["servers"], ["mcp", "servers"], ["mcp.servers"], ["mcp"]],
  allowsBareMap: true,
  keys: [],
  timeouts: [{ key: "timeout", unit: 1 }],
  allow: [
    { key: "tools", empty: "all" },
    { key: "allow", empty: "none" },
    { key: "includeTools", empty: "none" },
    { key: "enabled_tools", empty: "none" },
  ],
  deny: ["deny", "excludeTools", "disabledTools", "disabled_tools"],
  autoApprove: ["autoApprove", "alwaysAllow"],
  variables: ["plain", "env", "editor", "input", "braces"],
};
