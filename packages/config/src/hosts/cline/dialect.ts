import { join } from "node:path";
import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { Dialect, EntrySite, Places } from "../dialect.js";
import { TIMEOUT_IN_SECONDS, vsCodeUserPath } from "../helpers.js";

const FILE = "cline_mcp_settings.json";

/** The type and the address may stand in an object of their own. */
export function liftTransport({ raw }: EntrySite): JsonObject {
  const { transport, ...rest } = raw;
  return isRecord(transport) ? { ...rest, ...transport } : raw;
}

export function settingsFile({ env, home }: Places): string {
  const data = env.CLINE_DATA_DIR || join(env.CLINE_DIR || join(home, ".cline"), "data");
  return env.CLINE_MCP_SETTINGS_PATH || join(data, "settings", FILE);
}

export const cline: Dialect = {
  id: "cline",
  name: "Cline",
  paths: ["/cline_mcp_settings.json"],
  userFiles: (places) => [
    vsCodeUserPath(places, "globalStorage", "saoudrizwan.claude-dev", "settings", FILE),
    settingsFile(places),
  ],
  wrappers: [["mcpServers"]],
  keys: ["type", "transportType", "env", "cwd", "url", "headers"],
  translate: liftTransport,
  offSwitch: "disabled",
  timeouts: TIMEOUT_IN_SECONDS,
  autoApprove: ["autoApprove", "alwaysAllow"],
  untypedUrl: "sse",
  variables: ["env"],
};
