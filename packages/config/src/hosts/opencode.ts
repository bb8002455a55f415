import { join } from "node:path";
import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { Dialect, EntrySite } from "./dialect.js";
import { addToList, TIMEOUT_IN_MILLISECONDS, turnOff } from "./helpers.js";

const FILES = ["opencode.json", "opencode.jsonc"];

/** The top-level rules that concern this server, in order, with its prefix taken off their patterns. */
function rulesOf(root: JsonObject, server: string): { pattern: string; value: unknown }[] {
  const prefix = `${server}_`;
  // A rule for `gh_work_search` starts with `gh_`, and yet belongs to a server named gh_work.
  const longerNames = Object.keys(isRecord(root.mcp) ? root.mcp : {}).filter((other) => other.startsWith(prefix));
  return [root.tools, root.permission]
    .flatMap((map) => Object.entries(isRecord(map) ? map : {}))
    .flatMap(([key, value]) => {
      if (key.endsWith("*") && prefix.startsWith(key.slice(0, -1))) return { pattern: "*", value };
      const isOurs =
        key.startsWith(prefix) && !longerNames.some((other) => key.startsWith(`${other}_`) || key === `${other}*`);
      return isOurs ? { pattern: key.slice(prefix.length), value } : [];
    });
}

/** The last rule that matches a tool counts. */
function applyRules(entry: ServerEntry, { name, root }: EntrySite): void {
  let allow: Set<string> | undefined;
  const deny = new Set<string>();
  for (const { pattern, value } of rulesOf(root, name)) {
    const isOff = value === false || value === "deny";
    if (pattern === "*") {
      // "allow" and "ask" bring back no tool that is switched off.
      if (!isOff && value !== true) continue;
      deny.clear();
      allow = isOff ? new Set() : undefined;
    } else if (isOff) {
      const wasOnAllowlist = allow?.delete(pattern);
      if (!wasOnAllowlist || pattern.includes("*")) deny.add(pattern);
    } else {
      deny.delete(pattern);
      allow?.add(pattern);
      if (value === "allow") addToList(entry, "autoApprove", [pattern]);
    }
  }
  if (allow) entry.allow = [...allow];
  addToList(entry, "deny", [...deny]);
}

export const opencode: Dialect = {
  id: "opencode",
  name: "opencode",
  path: /\/opencode\.jsonc?$/,
  shape: ({ $schema }) => typeof $schema === "string" && $schema.includes("opencode"),
  userFiles: ({ xdg, env }) => [
    ...FILES.map((file) => join(xdg, "opencode", file)),
    ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : []),
  ],
  projectFiles: FILES,
  isOutsideProjects: (folder) => /[\\/]\.config[\\/]opencode$/.test(folder),
  wrappers: [["mcp"]],
  keys: ["type", "environment", "cwd", "url", "headers", "oauth"],
  offSwitch: "enabled",
  timeouts: TIMEOUT_IN_MILLISECONDS,
  untypedUrl: "refused",
  variables: ["braces"],
  adjust(entry, site) {
    if (Object.keys(site.raw).join() === "enabled")
      turnOff(entry, "It only switches a server that another file defines.");
    applyRules(entry, site);
  },
  // By name and not by pattern, since `gh_*` would also catch the tools of a server named gh_work.
  allowlistEdits: ({ name }, allowed, others) =>
    [...others, ...allowed].map((tool) => ({ path: ["tools", `${name}_${tool}`], value: allowed.includes(tool) })),
};
