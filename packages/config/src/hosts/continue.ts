import { join } from "node:path";
import type { Dialect } from "./dialect.js";
import { inPicker, turnOff } from "./helpers.js";

export const continueDev: Dialect = {
  id: "continue",
  name: "Continue",
  path: /\/\.continue\/.*\.ya?ml$/,
  shape: (root) => Array.isArray(root.mcpServers),
  userFiles: ({ home }) => [["config.yaml"], ["mcpServers", "*"]].map((rest) => join(home, ".continue", ...rest)),
  projectFiles: [".continue/mcpServers/*"],
  wrappers: [["mcpServers"]],
  keys: ["type", "env", "cwd", "url", "requestOptions", "apiKey", "faviconUrl", "uses", "with", "override"],
  timeouts: [{ key: "connectionTimeout", unit: 1 }],
  variables: ["double"],
  adjust(entry, { raw }) {
    if (raw.uses !== undefined) turnOff(entry, "Continue fetches this server's definition from its hub.");
    if (typeof raw.apiKey === "string") entry.headers = { Authorization: `Bearer ${raw.apiKey}`, ...entry.headers };
    delete entry.apiKey;
  },
  allowlistAdvice: inPicker("Continue's tool settings"),
};
