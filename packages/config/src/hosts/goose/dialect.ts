import { join } from "node:path";
import { isRecord } from "@mcp-rollcall/core/internal";
import { exactNames } from "../../allowlists/patterns.js";
import type { Dialect } from "../dialect.js";
import { TIMEOUT_IN_SECONDS, stringsOf, turnOff } from "../helpers.js";

const BUILT_IN = ["builtin", "platform", "frontend", "inline_python"];

export const goose: Dialect = {
  id: "goose",
  name: "Goose",
  paths: ["/goose/config.yaml", "/goose/config/config.yaml"],
  shape: ({ extensions }) =>
    isRecord(extensions) && Object.values(extensions).some((raw) => isRecord(raw) && (raw.cmd ?? raw.uri ?? raw.type)),
  userFiles: ({ platform, appData, xdg }) => [
    join(platform === "win32" ? join(appData, "Block", "goose", "config") : join(xdg, "goose"), "config.yaml"),
  ],
  wrappers: [["extensions"]],
  keys: [
    "type",
    "cmd",
    "envs",
    "env_keys",
    "uri",
    "headers",
    "bundled",
    "display_name",
    "code",
    "dependencies",
    "tools",
    "instructions",
  ],
  offSwitch: "enabled",
  timeouts: TIMEOUT_IN_SECONDS,
  allow: [{ key: "available_tools", empty: "all" }],
  untypedUrl: "refused",
  toolMatching: exactNames,
  variables: ["plain", "bare"],
  variableFields: ["url", "headers"],
  adjust(entry, { raw }) {
    if (BUILT_IN.includes(entry.type ?? "")) turnOff(entry, `Only Goose can start an extension of type ${entry.type}.`);
    if (stringsOf(raw.env_keys).length > 0) entry.requiredEnv = stringsOf(raw.env_keys);
    delete entry.tools;
  },
};
