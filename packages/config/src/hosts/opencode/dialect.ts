import { join } from "node:path";
import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { Dialect, EntrySite } from "../dialect.js";
import { addToGroup, addToList, indexOnce, recordOf, TIMEOUT_IN_MILLISECONDS, turnOff } from "../helpers.js";

const FILES = ["opencode.json", "opencode.jsonc"];

interface Rule {
  /** Without the server's prefix. */
  pattern: string;
  value: unknown;
  position: number;
}

/** The longest name that a rule starts with: `gh_work_search` starts with `gh_`, and yet belongs to gh_work. */
function ownerOf(key: string, names: Set<string>): string | undefined {
  if (key.endsWith("*") && names.has(key.slice(0, -1))) return undefined;
  for (let end = key.lastIndexOf("_"); end > 0; end = key.lastIndexOf("_", end - 1)) {
    if (names.has(key.slice(0, end))) return key.slice(0, end);
  }
  return undefined;
}

/** The top-level rules by their server, and those that end in `*` by what comes before it. */
const indexRules = indexOnce((root) => {
  const { mcp, tools, permission } = recordOf(root);
  const names = new Set([mcp, recordOf(mcp).servers].flatMap((map) => Object.keys(recordOf(map))));
  const byServer = new Map<string, Rule[]>();
  const byStem = new Map<string, Rule[]>();
  const rules = [tools, permission].flatMap((map) => Object.entries(recordOf(map)));
  for (const [position, [key, value]] of rules.entries()) {
    if (key.endsWith("*")) addToGroup(byStem, key.slice(0, -1), { pattern: "*", value, position });
    const owner = ownerOf(key, names);
    if (owner) addToGroup(byServer, owner, { pattern: key.slice(owner.length + 1), value, position });
  }
  return { byServer, byStem };
});

/** The top-level rules that concern this server, in order. */
function rulesOf(root: JsonObject, server: string): Rule[] {
  const { byServer, byStem } = indexRules(root);
  const stems = Array.from({ length: server.length + 1 }, (_, length) => server.slice(0, length));
  const rules = [...stems.flatMap((stem) => byStem.get(stem) ?? []), ...(byServer.get(server) ?? [])];
  return rules.sort((a, b) => a.position - b.position);
}

/** The last rule that matches a tool counts. */
function applyRules(entry: ServerEntry, { name, root }: EntrySite): void {
  let allow: Set<string> | undefined;
  const deny = new Set<string>();
  const approved: string[] = [];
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
      if (value === "allow") approved.push(pattern);
    }
  }
  if (allow) entry.allow = [...allow];
  addToList(entry, "autoApprove", approved);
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
    applyRules(entry, site);
  },
  // By name and not by pattern, since `gh_*` would also catch the tools of a server named gh_work.
  allowlistEdits: ({ name }, allowed, others) =>
    [...others, ...allowed].map((tool) => ({ path: ["tools", `${name}_${tool}`], value: allowed.includes(tool) })),
};
