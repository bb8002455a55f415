import { join } from "node:path";
import type { Dialect } from "./dialect.js";
import { TIMEOUT_IN_SECONDS, vsCodeUserPath } from "./helpers.js";

const FILE = "cline_mcp_settings.json";

export const cline: Dialect = {
  id: "cline",
  name: "Cline",
  path: /\/cline_mcp_settings\.json$/,
  userFiles: (places) => [
    vsCodeUserPath(places, "globalStorage", "saoudrizwan.claude-dev", "settings", FILE),
    join(places.home, ".cline", "data", "settings", FILE),
  ],
  wrappers: [["mcpServers"]],
  keys: ["type", "transportType", "env", "cwd", "url", "headers"],
  offSwitch: "disabled",
  timeouts: TIMEOUT_IN_SECONDS,
  autoApprove: ["autoApprove", "alwaysAllow"],
  untypedUrl: "sse",
  variables: ["env"],
};
