import { exactNames } from "../../allowlists/patterns.js";
import type { Dialect } from "../dialect.js";
import { TIMEOUT_IN_SECONDS, vsCodeUserPath } from "../helpers.js";

export const roo: Dialect = {
  id: "roo",
  name: "Roo Code",
  paths: ["/.roo/mcp.json", "/mcp_settings.json"],
  userFiles: (places) => [
    vsCodeUserPath(places, "globalStorage", "rooveterinaryinc.roo-cline", "settings", "mcp_settings.json"),
  ],
  projectFiles: [".roo/mcp.json"],
  isStrictJson: true,
  wrappers: [["mcpServers"]],
  keys: ["type", "env", "cwd", "url", "headers", "watchPaths"],
  offSwitch: "disabled",
  timeouts: TIMEOUT_IN_SECONDS,
  deny: ["disabledTools"],
  autoApprove: ["alwaysAllow"],
  untypedUrl: "refused",
  toolMatching: exactNames,
  variables: ["env", "editor"],
};
