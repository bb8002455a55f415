import { join } from "node:path";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { Dialect } from "../dialect.js";
import { TIMEOUT_IN_MILLISECONDS, turnOff } from "../helpers.js";
import { allowlistEdits, readToolRules } from "./tool-lists.js";
import { rulePatterns, sanitise } from "./tool-rules.js";

export const FILES = ["opencode.json", "opencode.jsonc"];

export const opencode: Dialect = {
  id: "opencode",
  name: "opencode",
  paths: ["/opencode.json", "/opencode.jsonc"],
  shape: ({ $schema }) => typeof $schema === "string" && $schema.includes("opencode"),
  userFiles: ({ xdg, env }) => [
    ...["config.json", ...FILES].map((file) => join(xdg, "opencode", file)),
    ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : []),
    ...FILES.flatMap((file) => (env.OPENCODE_CONFIG_DIR ? join(env.OPENCODE_CONFIG_DIR, file) : [])),
  ],
  projectFiles: [...FILES.map((file) => `.opencode/${file}`), ...FILES],
  isOutsideProjects: (folder) => /[\\/]\.config[\\/]opencode$/.test(folder),
  wrappers: [["mcp", "servers"], ["mcp"]],
  // Under `mcp.servers`, a timeout may be an object with one for each phase.
  translate: ({ raw }) => (isRecord(raw.timeout) ? { ...raw, timeout: raw.timeout.startup } : raw),
  keys: ["type", "environment", "cwd", "url", "headers", "oauth", "disabled"],
  offSwitch: "enabled",
  timeouts: TIMEOUT_IN_MILLISECONDS,
  untypedUrl: "refused",
  variables: ["braces"],
  adjust(entry, site) {
    if (Object.keys(site.raw).join() === "enabled")
      turnOff(entry, "It only switches a server that another file defines.");
    readToolRules(entry, site);
  },
  toolMatching: rulePatterns,
  nameInLists: sanitise,
  allowlistEdits,
};
