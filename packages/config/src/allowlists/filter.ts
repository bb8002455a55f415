import type { Inventory, ServerEntries } from "@mcp-rollcall/core";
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
  let at = name.startsWith(first) ? first.length : Infinity;
  for (const part of parts) at = name.includes(part, at) ? name.indexOf(part, at) + part.length : Infinity;
  return at <= name.length - last.length && name.endsWith(last);
}

function matcherOf(patterns: readonly string[]): (name: string) => boolean {
  const [exact, globs] = [new Set(patterns), patterns.filter((pattern) => pattern.includes("*"))];
  return (name) => exact.has(name) || globs.some((glob) => matches(glob, name));
}

/** The tools that reach the agent: those on the allowlist, if there is one, less those on the deny list. Pure. */
export function applyToolFilter<Item extends { name: string }>(
  tools: readonly Item[],
  filter: ToolFilter = {},
): Item[] {
  const isMap = typeof filter.tools === "object" && filter.tools !== null;
  const { allow, deny = [] } =
    filter.allow || filter.deny || !isMap ? filter : listsOfMap(filter.tools as Record<string, unknown>);
  const [isAllowed, isDenied] = [matcherOf(allow ?? ["*"]), matcherOf(deny)];
  return tools.filter(({ name }) => isAllowed(name) && !isDenied(name));
}

const LISTS = [
  { key: "allow", rule: "stale-allow", severity: "error", label: "allowlist" },
  { key: "deny", rule: "stale-deny", severity: "error", label: "deny list" },
  { key: "autoApprove", rule: "stale-auto-approve", severity: "warning", label: "auto-approve list" },
] as const;

/** Every name in a tool list that matches no tool. Servers that did not list are not judged. Pure. */
export function findStaleNames(entries: ServerEntries, { tools }: Pick<Inventory, "tools">): ConfigFinding[] {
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
