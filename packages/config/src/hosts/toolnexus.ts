import type { Dialect } from "./dialect.js";
import { TIMEOUT_IN_MILLISECONDS } from "./helpers.js";

/** It has no file of its own, and the generic reading covers its shape, so only `--host` selects it. */
export const toolnexus: Dialect = {
  id: "toolnexus",
  name: "toolnexus",
  wrappers: [["mcpServers"], ["servers"], ["mcp"]],
  allowsBareMap: true,
  keys: ["type", "env", "environment", "cwd", "url", "headers", "disabled"],
  offSwitch: "enabled",
  timeouts: TIMEOUT_IN_MILLISECONDS,
  allow: [{ key: "tools", empty: "all", isMap: true }],
  variables: ["plain"],
  variableFields: ["headers"],
};
