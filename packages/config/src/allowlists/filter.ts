import type { Finding, Inventory, ServerEntries, ServerEntry } from "@mcp-rollcall/core";
import type { Dialect } from "../hosts/dialect.js";
import { dialectOf } from "../hosts/index.js";
import { matcherOf, sanitise } from "../hosts/opencode/tool-rules.js";
import { listsOfMap } from "../reading/lists.js";
import { exactNames, type Matching, starPatterns, wildcardPatterns } from "./patterns.js";
import { staleFindings, type ToolList } from "./stale.js";

/** An entry fits, and so does `{ tools: { name: true } }`. */
export interface ToolFilter {
  allow?: readonly string[];
  deny?: readonly string[];
  tools?: unknown;
  toolRules?: ServerEntry["toolRules"];
  wrapperLists?: ServerEntry["wrapperLists"];
  /** Its host decides how the lists match. With none, `*` stands for any text. */
  source?: ServerEntry["source"];
}

export const matchingOf = (dialect: Dialect | undefined): Matching => dialect?.toolMatching ?? starPatterns;

/** A `tools` map counts only if there is neither list. */
function listsOf(filter: ToolFilter): ToolFilter {
  const { allow, deny, tools } = filter;
  if (allow || deny || typeof tools !== "object" || tools === null) return filter;
  return listsOfMap(tools as Record<string, unknown>);
}

/** Whether a name is on the allowlist, if there is one, and not on the deny list. */
export function passesLists({ allow, deny = [] }: ToolFilter, matching: Matching): (name: string) => boolean {
  const allowing = allow && matching(allow);
  const denying = matching(deny);
  return (name) => (!allowing || allowing(name).length > 0) && denying(name).length === 0;
}

function passesRules({ prefix, rules }: NonNullable<ToolFilter["toolRules"]>): (name: string) => boolean {
  const matching = matcherOf(rules.map(({ pattern, hides }) => ({ key: pattern, hides })));
  return (name) => !matching(prefix + sanitise(name)).at(-1)?.hides;
}

/** The tools that reach the agent: those on the allowlist, if there is one, less those on the deny list. Pure. */
export function applyToolFilter<Item extends { name: string }>(
  tools: readonly Item[],
  filter: ToolFilter = {},
): Item[] {
  const { toolRules, source, wrapperLists = [] } = filter;
  const passes = toolRules ? passesRules(toolRules) : passesLists(listsOf(filter), matchingOf(dialectOf(source?.host)));
  const passing = tools.filter(({ name }) => passes(name));
  return wrapperLists.reduce((left, lists) => {
    if (lists.source) return applyToolFilter(left, lists);
    const passesProxy = passesLists(lists, wildcardPatterns);
    return left.filter(({ name }) => passesProxy(name));
  }, passing);
}

/** Every name in a tool list that matches no tool. Servers that did not list are not judged. Pure. */
export function findStaleNames(entries: ServerEntries, { tools }: Pick<Inventory, "tools">): Finding[] {
  return Object.entries(tools).flatMap(([server, offered]) => {
    const entry = entries[server] ?? {};
    const dialect = dialectOf(entry.source?.host);
    const matching = matchingOf(dialect);
    const lists: ToolList[] = [
      { kind: "allow", items: entry.allow ?? [], matching },
      { kind: "deny", items: entry.deny ?? [], matching },
      // It is not known that any host takes a `*` literally in this list.
      {
        kind: "autoApprove",
        items: entry.autoApprove ?? [],
        matching: matching === exactNames ? starPatterns : matching,
      },
    ];
    const names = offered.map(({ name }) => dialect?.nameInLists?.(name) ?? name);
    const findings = lists.flatMap((list) => staleFindings(list, names, dialect?.name ?? "the host"));
    const ofProxy = (entry.wrapperLists ?? []).flatMap((each) => staleInWrapper(each, offered));
    return [...findings, ...ofProxy].map((finding) => ({ ...finding, server }));
  });
}

function staleInWrapper(lists: ServerEntry, offered: Inventory["tools"][string]): Finding[] {
  if (lists.source) return findStaleNames({ lists }, { tools: { lists: offered } });
  const names = offered.map(({ name }) => name);
  const own: ToolList[] = [
    { kind: "allow", label: "The proxy's --tools", items: lists.allow ?? [], matching: wildcardPatterns },
    { kind: "deny", label: "The proxy's --deny", items: lists.deny ?? [], matching: wildcardPatterns },
  ];
  return own.flatMap((list) => staleFindings(list, names, "the proxy"));
}
