import { createHash } from "node:crypto";
import { addToGroup } from "../../groups.js";

export const sha1Digits = (text: string, count: number): string =>
  createHash("sha1").update(text).digest("hex").slice(0, count);

/** The keys that items of more than one identity have. */
export function sharedKeys<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  identityOf: (item: Item) => string,
): Set<string> {
  const identities = new Map<string, string[]>();
  for (const item of items) addToGroup(identities, keyOf(item), identityOf(item));
  return new Set([...identities].filter(([, group]) => new Set(group).size > 1).map(([key]) => key));
}
