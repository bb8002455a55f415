import type { Finding, Inventory, ServerEntries } from "@mcp-rollcall/core";
import { addToGroup } from "../hosts/helpers.js";
import { listsOfMap } from "../reading/lists.js";
import type { ConfigFinding } from "../rules.js";
import { nearestAmong } from "./near-names.js";

/** An entry fits, and so does `{ tools: { name: true } }`. */
export interface ToolFilter {
  allow?: readonly string[];
  deny?: readonly string[];
  tools?: unknown;
}

/** `*` in a pattern stands for any text. */
function matches(pattern: string, name: string): boolean {
  if (!pattern.includes("*")) return pattern === name;
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop() ?? "";
  if (!name.startsWith(first)) return false;
  let matchedUpTo = first.length;
  for (const part of parts) {
    const at = name.indexOf(part, matchedUpTo);
    if (at < 0) return false;
    matchedUpTo = at + part.length;
  }
  return name.slice(matchedUpTo).endsWith(last);
}

/** Gives the patterns with a `*` that may match a name: those whose text before the first `*` starts it. */
function globsFor(patterns: readonly string[]): (name: string) => string[] {
  const byStart = new Map<string, string[]>();
  for (const pattern of patterns) {
    if (pattern.includes("*")) addToGroup(byStart, pattern.slice(0, pattern.indexOf("*")), pattern);
  }
  const lengths = [...new Set([...byStart.keys()].map(({ length }) => length))];
  return (name) => lengths.flatMap((length) => byStart.get(name.slice(0, length)) ?? []);
}

function matcherOf(patterns: readonly string[]): (name: string) => boolean {
  const exact = new Set(patterns);
  const candidates = globsFor(patterns);
  return (name) => exact.has(name) || candidates(name).some((glob) => matches(glob, name));
}

/** The patterns that match none of the names. A lone `*` is never among them. */
export function staleAmong(patterns: readonly string[], names: readonly string[]): string[] {
  if (patterns.length === 0) return [];
  const candidates = globsFor(patterns);
  const used = new Set(["*", ...names]);
  for (const name of names) {
    for (const glob of candidates(name)) if (matches(glob, name)) used.add(glob);
  }
  return patterns.filter((pattern) => !used.has(pattern));
}

/** A `tools` map counts only if there is neither list. */
function listsOf(filter: ToolFilter): ToolFilter {
  const { allow, deny, tools } = filter;
  if (allow || deny || typeof tools !== "object" || tools === null) return filter;
  return listsOfMap(tools as Record<string, unknown>);
}

/** The tools that reach the agent: those on the allowlist, if there is one, less those on the deny list. Pure. */
export function applyToolFilter<Item extends { name: string }>(
  tools: readonly Item[],
  filter: ToolFilter = {},
): Item[] {
  const { allow, deny } = listsOf(filter);
  const isAllowed = matcherOf(allow ?? ["*"]);
  const isDenied = matcherOf(deny ?? []);
  return tools.filter(({ name }) => isAllowed(name) && !isDenied(name));
}

const LISTS = [
  { key: "allow", rule: "stale-allow", severity: "error", label: "allowlist" },
  { key: "deny", rule: "stale-deny", severity: "error", label: "deny list" },
  { key: "autoApprove", rule: "stale-auto-approve", severity: "warning", label: "auto-approve list" },
] as const;

/** Every name in a tool list that matches no tool. Servers that did not list are not judged. Pure. */
export function findStaleNames(entries: ServerEntries, { tools }: Pick<Inventory, "tools">): Finding[] {
  return Object.entries(tools).flatMap(([server, offered]) => {
    const names = offered.map(({ name }) => name);
    const nearestName = nearestAmong(names);
    return LISTS.flatMap(({ key, rule, severity, label }) =>
      staleAmong(entries[server]?.[key] ?? [], names).map((tool): ConfigFinding => {
        const near = nearestName(tool);
        const message = `The ${label} names "${tool}", which this server does not offer`;
        return {
          rule,
          severity,
          message,
          server,
          tool,
          hint: near ? `Did you mean "${near}"?` : "Remove it from the list.",
        };
      }),
    );
  });
}
