/**
 * Whether `JSON.parse` surely dropped no repeated key, and the value nests no deeper than `depth`. Each colon of the text
 * follows a key or stands in a string, so the value accounts for all of them unless a key was dropped.
 */
export function keptEveryKey(text: string, value: unknown, depth: number): boolean {
  const hasEscapedColon = /\\u003[aA]/.test(text);
  return !hasEscapedColon && countColons(text, 0) === countColons(value, depth);
}

/** The colons that `value` has when it is written as JSON. Infinite if it nests deeper than `depth`. */
function countColons(value: unknown, depth: number): number {
  let count = 0;
  if (typeof value === "string") {
    for (let at = value.indexOf(":"); at >= 0; at = value.indexOf(":", at + 1)) count++;
  } else if (typeof value === "object" && value !== null) {
    if (depth <= 0) return Infinity;
    const keys = Array.isArray(value) ? [] : Object.keys(value);
    for (const key of keys) count += 1 + countColons(key, depth);
    for (const item of Object.values(value)) count += countColons(item, depth - 1);
  }
  return count;
}
