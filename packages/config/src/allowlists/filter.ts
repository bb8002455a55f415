import type { Finding, Inventory, ServerEntries } from "@mcp-rollcall/core";
import { nearest } from "@mcp-rollcall/core/internal";
import { listsOfMap } from "../reading/lists.js";
import type { ConfigFinding } from "../rules.js";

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

function matcherOf(patterns: readonly string[]): (name: string) => boolean {
  const exact = new Set(patterns);
  const globs = patterns.filter((pattern) => pattern.includes("*"));
  return (name) => exact.has(name) || globs.some((glob) => matches(glob, name));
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
    const names = new Set(offered.map(({ name }) => name));
    const isStale = (item: string): boolean =>
      item !== "*" && !names.has(item) && ![...names].some((name) => matches(item, name));
    return LISTS.flatMap(({ key, rule, severity, label }) =>
      (entries[server]?.[key] ?? []).filter(isStale).map((tool): ConfigFinding => {
        const near = nearest(tool, names);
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
