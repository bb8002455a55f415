import { join } from "node:path";
import type { Dialect } from "../dialect.js";
import { adviseToolPicker } from "../helpers.js";

export const cursor: Dialect = {
  id: "cursor",
  name: "Cursor",
  paths: ["/.cursor/mcp.json"],
  userFiles: ({ home }) => [join(home, ".cursor", "mcp.json")],
  projectFiles: [".cursor/mcp.json"],
  wrappers: [["mcpServers"]],
  keys: ["type", "transport", "env", "envFile", "url", "headers", "auth"],
  variables: ["env", "editor"],
  allowlistAdvice: adviseToolPicker("Cursor's MCP settings"),
};
