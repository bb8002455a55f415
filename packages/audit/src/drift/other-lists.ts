import type { Finding, Inventory } from "@mcp-rollcall/core";
import { preview } from "@mcp-rollcall/core/internal";
import { escapeInvisible, fingerprint, groupBy, keysOfBoth, ownValue } from "../canonical.js";
import { alignMasks, withoutCredentials } from "../credentials.js";
import { LOCKED_LISTS, type Named, nameOf, sortedByName } from "../lockfile.js";
import { finding, type RuleId } from "../rules.js";

const KINDS = {
  prompts: { rule: "prompt-changed", noun: "prompt" },
  resourceTemplates: { rule: "template-changed", noun: "resource template" },
} as const;

function describeChange(before: Named | undefined, after: Named | undefined): string | undefined {
  if (!before) return "is new";
  if (!after) return "is gone";
  const old = alignMasks(before, after);
  const fields = keysOfBoth(old, after).filter(
    (key) => fingerprint(ownValue(old, key)) !== fingerprint(ownValue(after, key)),
  );
  const changes = fields.map((key) => `${key} was ${shown(old, key)}, and is now ${shown(after, key)}`);
  return changes.length > 0 ? `changed: ${changes.join("; ")}` : undefined;
}

const shown = (item: Named, key: string): string => fingerprint(ownValue(item, key)) || "absent";
const byName = (list: Named[]): Map<string, Named[]> => groupBy(sortedByName(withoutCredentials(list)), nameOf);

function diffList(server: string, key: keyof typeof KINDS, older: Named[], newer: Named[]): Finding<RuleId>[] {
  const { rule, noun } = KINDS[key];
  const oldGroups = byName(older);
  const newGroups = byName(newer);
  return [...new Set([...oldGroups.keys(), ...newGroups.keys()])].flatMap((name) => {
    // Nothing makes a server keep these names distinct.
    const olds = oldGroups.get(name) ?? [];
    const news = newGroups.get(name) ?? [];
    return (olds.length > news.length ? olds : news).flatMap((_, at) => {
      const before = olds[at];
      const after = news[at];
      const change = describeChange(before, after);
      if (!change) return [];
      const message = escapeInvisible(`The ${noun} ${preview(name)} ${change}`);
      return finding(rule, { server, message, ...(before && { before }), ...(after && { after }) });
    });
  });
}

/** Compares the prompts and resource templates that the older side has. It says when the newer side lacks such a list. */
export function diffOtherLists(older: Inventory, newer: Inventory): Finding<RuleId>[] {
  return LOCKED_LISTS.flatMap((key) => {
    const lists = new Map<string, Named[]>(Object.entries(newer[key] ?? {}));
    return Object.entries<Named[]>(older[key] ?? {}).flatMap(([server, before]) => {
      if (!Object.hasOwn(newer.tools, server)) return [];
      const after = lists.get(server);
      if (after) return diffList(server, key, before, after);
      const message = `Its ${KINDS[key].noun}s were not listed, so they were not compared`;
      const wasAsked = newer[key] !== undefined;
      return finding(wasAsked ? "server-failed" : "not-checked", { server, message });
    });
  });
}
