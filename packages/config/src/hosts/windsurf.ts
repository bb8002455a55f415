import { join } from "node:path";
import type { Dialect } from "./dialect.js";

export const windsurf: Dialect = {
  id: "windsurf",
  name: "Windsurf",
  paths: [/\/\.codeium\/(?:windsurf[^/]*\/)?mcp_config\.json$/],
  userFiles: ({ home }) => [
    join(home, ".codeium", "windsurf", "mcp_config.json"),
    join(home, ".codeium", "mcp_config.json"),
  ],
  wrappers: [["mcpServers"]],
  keys: ["type", "env", "url", "serverUrl", "headers"],
  offSwitch: "disabled",
  deny: ["disabledTools"],
  variables: ["env"],
};
