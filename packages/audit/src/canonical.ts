import { escapeUnits, isRecord } from "@mcp-rollcall/core/internal";

/** These come first, so that a tool reads from its name down. */
const LEADING_KEYS = ["lockfileVersion", "name", "title", "type", "description"];

/** By code unit, which no locale can change. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

const rank = (key: string): number => (LEADING_KEYS.includes(key) ? LEADING_KEYS.indexOf(key) : LEADING_KEYS.length);

/** A copy with the keys of every object in one fixed order. */
export function canonical<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map((item: unknown) => canonical(item)) as Value;
  if (!isRecord(value)) return value;
  const keys = Object.keys(value).sort((a, b) => rank(a) - rank(b) || compareText(a, b));
  return Object.fromEntries(keys.map((key) => [key, canonical(value[key])])) as Value;
}

/** Equal for values that differ only in the order of their keys. */
export const fingerprint = (value: unknown): string => JSON.stringify(canonical(value)) ?? "";

/** Reads a key that a server chose, so that one such as `constructor` finds nothing inherited. */
export const ownValue = (map: object, key: string): unknown =>
  Object.hasOwn(map, key) ? Reflect.get(map, key) : undefined;

export const keysOfBoth = (a: object, b: object): string[] =>
  [...new Set([...Object.keys(a), ...Object.keys(b)])].sort(compareText);

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]/gu;

/** Writes characters that cannot be seen as JSON escapes. */
export function escapeInvisible(text: string): string {
  return text.replace(INVISIBLE, escapeUnits);
}
