import { exactNames, starPatterns } from "../allowlists/patterns.js";
import { generic } from "../hosts/generic.js";
import { type Draft, refusal } from "./translate-draft.js";

const listed = (names: string[]): string => names.join(", ") || "no tool";

/** Writes the tool lists. Whatever is left out of them is named. */
export function writeToolLists(draft: Draft): void {
  const { entry, from, to, notes } = draft;
  const denies = (from.toolMatching ?? starPatterns)(entry.deny ?? []);
  const hidesAll = from.toolMatching !== exactNames && entry.deny?.includes("*");
  const allow = hidesAll && to.allow ? [] : entry.allow;
  const hasAllowlist = allow !== undefined && to.allow !== undefined;
  // An allowlist of plain names can say by itself what a deny list takes from it.
  const foldsDeny = hasAllowlist && !allow.some((item) => item.includes("*")) && !canDenyAll(draft);
  if (allow) writeAllow(draft, foldsDeny ? allow.filter((tool) => denies(tool).length === 0) : allow);
  if (!foldsDeny) writeDeny(draft);
  if (entry.toolRules) {
    notes.push(`The order of opencode's tool rules is not carried over. Check which tools ${to.name} offers.`);
  }
  writeAutoApprove(draft);
}

/** Whether an item is a pattern where it comes from, and would be a name where it goes. */
function losesMeaning({ from, to }: Draft, item: string): boolean {
  if (from.toolMatching === exactNames) return false;
  if (from.id === "opencode" && item.includes("?")) return true;
  return item.includes("*") && to.toolMatching === exactNames;
}

function canDenyAll(draft: Draft): boolean {
  return draft.to.deny !== undefined && !draft.entry.deny?.some((item) => losesMeaning(draft, item));
}

function writeAllow(draft: Draft, allow: string[]): void {
  const { from, to, raw, notes } = draft;
  const key = to === generic ? to.allow?.find((each) => each.key === "allow") : to.allow?.[0];
  if (!key) {
    notes.push(
      `The allowlist (${listed(allow)}) is left out: ${to.name} has none in an entry, and may offer every tool.`,
    );
    return;
  }
  const hint = "List the tools by name first, with mcp-rollcall allow.";
  const patterns = allow.filter((item) => losesMeaning(draft, item));
  if (patterns.length > 0) throw refusal(draft, `it would take ${listed(patterns)} in the allowlist literally`, hint);
  const names = from.toolMatching === exactNames ? allow.filter((item) => item.includes("*")) : [];
  if (names.length > 0 && to.toolMatching !== exactNames) {
    throw refusal(
      draft,
      `it would take ${listed(names)} in the allowlist as a pattern, and ${from.name} does not`,
      hint,
    );
  }
  if (allow.length === 0 && key.empty === "all") {
    throw refusal(draft, "the allowlist lets no tool through, and an empty list there lets all through", hint);
  }
  raw[key.key] = key.isMap ? Object.fromEntries(allow.map((tool) => [tool, true])) : allow;
}

function writeDeny(draft: Draft): void {
  const { entry, to, raw, notes } = draft;
  const { deny = [] } = entry;
  if (deny.length === 0) return;
  const key = to.deny?.[0];
  const map = to.allow?.find(({ isMap }) => isMap)?.key;
  if (!key) {
    if (map && !entry.allow) raw[map] = Object.fromEntries(deny.map((tool) => [tool, false]));
    else
      notes.push(`The deny list (${listed(deny)}) is left out: ${to.name} has none in an entry, and may offer these.`);
    return;
  }
  const patterns = deny.filter((item) => losesMeaning(draft, item));
  const names = deny.filter((item) => !losesMeaning(draft, item));
  if (names.length > 0) raw[key] = names;
  if (patterns.length > 0) {
    notes.push(`${listed(patterns)} is left out of the deny list: ${to.name} takes no patterns, and will offer these.`);
  }
}

function writeAutoApprove({ entry, from, to, raw, notes }: Draft): void {
  const { autoApprove = [] } = entry;
  if (autoApprove.length === 0) return;
  // Other hosts keep approvals in settings that say more than a list of names does.
  const key = from.autoApprove && to.autoApprove?.[0];
  if (key) raw[key] = autoApprove;
  else notes.push(`The approval settings for ${listed(autoApprove)} are left out. Set them in ${to.name}.`);
}
