import { applyToolFilter, findStaleNames, matchingOf, passesLists } from "../../allowlists/filter.js";
import { staleFindings } from "../../allowlists/stale.js";
import type { Dialect } from "../../hosts/dialect.js";
import { stringsOf } from "../../hosts/helpers.js";
import type { Filter } from "./facts.js";

/** The lists as they were read into the entry, matched as the host of its own file does. */
export const listsAsRead: Filter = ({ server: { name: server, entry }, names }) => {
  const tools = names.map((name) => ({ name, description: "", inputSchema: { type: "object" } }));
  const passing = new Set(applyToolFilter(tools, entry).map(({ name }) => name));
  const findings = findStaleNames({ [server]: { ...entry, autoApprove: [] } }, { tools: { [server]: tools } });
  return { passes: (name) => passing.has(name), findings };
};

/** The lists under the dialect's keys of an entry. `allowedBy` gives the tool that an item of the allowlist names. */
export function listsInEntry(dialect: Dialect, allowedBy = (item: string): string => item): Filter {
  return ({ server: { raw }, names }) => {
    const matching = matchingOf(dialect);
    const allowKey = dialect.allow?.find(({ key }) => Array.isArray(raw[key]));
    const allow = allowKey ? stringsOf(raw[allowKey.key]).map(allowedBy) : [];
    const isRestricted = allow.length > 0 || allowKey?.empty === "none";
    const denyLists = (dialect.deny ?? []).map((label) => ({ label, items: stringsOf(raw[label]) }));
    const deny = denyLists.flatMap(({ items }) => items);
    return {
      passes: passesLists({ allow: isRestricted ? allow : undefined, deny }, matching),
      findings: [
        ...staleFindings({ kind: "allow", label: allowKey?.key, items: allow, matching }, names, dialect.name),
        ...denyLists.flatMap((list) => staleFindings({ kind: "deny", ...list, matching }, names, dialect.name)),
      ],
    };
  };
}

/** A tool must pass each of the filters. */
export function allOf(...filters: Filter[]): Filter {
  return (scope) => {
    const results = filters.map((filter) => filter(scope));
    return {
      passes: (name) => results.every((result) => result.passes(name)),
      findings: results.flatMap(({ findings }) => findings),
    };
  };
}
