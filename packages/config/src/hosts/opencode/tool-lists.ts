import type { ServerEntry } from "@mcp-rollcall/core";
import { valueAt } from "../../syntax/syntax.js";
import type { Edit, EntrySite } from "../dialect.js";
import { addToList } from "../helpers.js";
import { matcherOf, misnamedDenials, modelName, ownPart, rulesFor } from "./tool-rules.js";

/** The rules decide. The entry's lists are their summary, to show and to search for stale names. */
export function readToolRules(entry: ServerEntry, { name, root }: EntrySite): void {
  const prefix = modelName(name, "");
  const rules = rulesFor(root, name);
  let allow: Set<string> | undefined;
  const deny = new Set<string>();
  const approved: string[] = [];
  for (const { key, value, hides } of rules) {
    const pattern = ownPart(root, name, key);
    if (key.endsWith("*") && prefix.startsWith(key.slice(0, -1))) {
      deny.clear();
      allow = hides ? new Set() : undefined;
    } else if (pattern !== undefined && hides) {
      const wasOnAllowlist = allow?.delete(pattern);
      if (!wasOnAllowlist || pattern.includes("*")) deny.add(pattern);
    } else if (pattern !== undefined) {
      deny.delete(pattern);
      allow?.add(pattern);
      if (value === "allow") approved.push(pattern);
    }
  }
  if (allow) entry.allow = [...allow];
  addToList(entry, "autoApprove", approved);
  addToList(entry, "deny", [...deny, ...misnamedDenials(root, name)]);
  if (entry.deny || rules.some(({ hides }) => hides)) {
    entry.toolRules = { prefix, rules: rules.map(({ key, hides }) => ({ pattern: key, hides })) };
  }
}

/**
 * Each rule goes last in `permission`, since any file's `permission` would undo one in `tools`. It names one tool,
 * since `gh_*` would also catch the tools of a server named gh_work.
 */
export function allowlistEdits({ name, root }: EntrySite, allowed: string[], others: string[]): Edit[] {
  const matching = matcherOf(rulesFor(root, name));
  const keysOf = (tools: string[]): string[] => [...new Set(tools.map((tool) => modelName(name, tool)))];
  // A key that stayed where it is would keep its early place.
  const remove = (key: string): Edit[] =>
    [
      ["tools", key],
      ["permission", key],
    ].flatMap((path) => (valueAt(root, path) === undefined ? [] : [{ path, value: undefined }]));

  function hide(key: string): Edit[] {
    const last = matching(key).at(-1);
    if (last?.hides && last.section.includes("permission")) return [];
    return [...remove(key), { path: ["permission", key], value: "deny" }];
  }
  function show(key: string): Edit[] {
    if (!matching(key).at(-1)?.hides) return [];
    const remaining = matching(key).filter((rule) => rule.key !== key);
    if (!remaining.at(-1)?.hides) return remove(key);
    const asks = remaining.some(({ value }) => value === "ask");
    return [...remove(key), { path: ["permission", key], value: asks ? "ask" : "allow" }];
  }

  const edits = [...keysOf(others).flatMap(hide), ...keysOf(allowed).flatMap(show)];
  const { permission } = root;
  if (edits.length === 0 || typeof permission !== "string") return edits;
  return [{ path: ["permission"], value: { "*": permission } }, ...edits];
}
