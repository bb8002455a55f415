import { join } from "node:path";
import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { Dialect, EntrySite } from "../dialect.js";
import { TIMEOUT_IN_SECONDS, vsCodeUserPath } from "../helpers.js";

const FILE = "cline_mcp_settings.json";

/** The type and the address may stand in an object of their own. */
export function liftTransport({ raw }: EntrySite): JsonObject {
  const { transport, ...rest } = raw;
  return isRecord(transport) ? { ...rest, ...transport } : raw;
}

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
  translate: liftTransport,
  offSwitch: "disabled",
  timeouts: TIMEOUT_IN_SECONDS,
  autoApprove: ["autoApprove", "alwaysAllow"],
  untypedUrl: "sse",
  variables: ["env"],
};
