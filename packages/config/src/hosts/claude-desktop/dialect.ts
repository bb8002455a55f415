import { join } from "node:path";
import type { Dialect } from "../dialect.js";
import { adviseToolPicker } from "../helpers.js";

export const claudeDesktop: Dialect = {
  id: "claude-desktop",
  name: "Claude Desktop",
  paths: ["/claude_desktop_config.json"],
  userFiles: ({ appData }) => [join(appData, "Claude", "claude_desktop_config.json")],
  isStrictJson: true,
  wrappers: [["mcpServers"]],
  keys: ["type", "env", "cwd"],
  variables: [],
  allowlistAdvice: adviseToolPicker("Claude Desktop's connector settings"),
};
