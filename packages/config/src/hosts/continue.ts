import { join } from "node:path";
import { ownValue, parseEnvFile, readReferencedFile } from "../variables/env-file.js";
import type { Folders, Lookup, Reference } from "../variables/references.js";
import type { Dialect } from "./dialect.js";
import { adviseToolPicker, turnOff } from "./helpers.js";

/** Continue takes `${{ secrets.NAME }}` from the first of its .env files that has the name. */
function supplyVariable({ name, syntax }: Reference, { workspace, home }: Folders): Lookup | undefined {
  if (syntax !== "double") return undefined;
  for (const folder of [workspace, join(workspace, ".continue"), join(home, ".continue")]) {
    const { text = "", fault } = readReferencedFile(join(folder, ".env"));
    if (fault) return { fault };
    const value = ownValue(parseEnvFile(text), name);
    if (value !== undefined) return { value };
  }
  return undefined;
}

export const continueDev: Dialect = {
  id: "continue",
  name: "Continue",
  paths: [/\/\.continue\/.*\.ya?ml$/],
  shape: (root) => Array.isArray(root.mcpServers),
  userFiles: ({ home }) => [join(home, ".continue", "config.yaml"), join(home, ".continue", "mcpServers", "*")],
  projectFiles: [".continue/mcpServers/*"],
  // Its mcpServers folder takes the JSON files of other hosts too.
  mayBeForeign: (file) => !/\.ya?ml$/.test(file),
  wrappers: [["mcpServers"]],
  keys: ["type", "env", "cwd", "url", "requestOptions", "apiKey", "faviconUrl", "uses", "with", "override"],
  timeouts: [{ key: "connectionTimeout", unit: 1 }],
  variables: ["double"],
  supplyVariable,
  adjust(entry, { raw }) {
    if (raw.uses !== undefined) turnOff(entry, "Continue fetches this server's definition from its hub.");
    if (typeof raw.apiKey === "string") entry.headers = { Authorization: `Bearer ${raw.apiKey}`, ...entry.headers };
    delete entry.apiKey;
  },
  allowlistAdvice: adviseToolPicker("Continue's tool settings"),
};
