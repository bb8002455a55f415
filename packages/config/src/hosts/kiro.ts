import { join } from "node:path";
import type { Dialect } from "./dialect.js";
import { TIMEOUT_IN_MILLISECONDS } from "./helpers.js";

export const kiro: Dialect = {
  id: "kiro",
  name: "Kiro",
  paths: ["/.kiro/settings/mcp.json"],
  userFiles: ({ home }) => [join(home, ".kiro", "settings", "mcp.json")],
  projectFiles: [".kiro/settings/mcp.json"],
  wrappers: [["mcpServers"], ["powers", "mcpServers"]],
  keys: ["type", "transportType", "env", "url", "headers", "oauth"],
  offSwitch: "disabled",
  timeouts: TIMEOUT_IN_MILLISECONDS,
  deny: ["disabledTools"],
  autoApprove: ["autoApprove"],
  variables: ["plain"],
};
