import type { Dialect } from "./dialect.js";
import { TIMEOUT_IN_MILLISECONDS } from "./helpers.js";

/** It has no file of its own, and the generic reading covers its shape, so only `--host` selects it. */
export const toolnexus: Dialect = {
  id: "toolnexus",
  name: "toolnexus",
  wrappers: [["mcpServers"], ["servers"], ["mcp"]],
  allowsBareMap: true,
  // An entry with both a URL and a command is remote, unless its type says otherwise.
  translate: ({ raw }) => (raw.url && !raw.type ? { ...raw, command: undefined, args: undefined } : raw),
  keys: ["type", "env", "environment", "cwd", "url", "headers", "disabled"],
  offSwitch: "enabled",
  timeouts: TIMEOUT_IN_MILLISECONDS,
  allow: [{ key: "tools", empty: "all", isMap: true }],
  variables: ["plain"],
  variableFields: ["headers"],
};
