import { checkSyntax, JsonTree, spanOf } from "./json-tree.js";
import type { Parsed } from "./parsed.js";
import { MAX_DEPTH, repeatsAmong } from "./syntax.js";

/** `JSON.parse` reads most files. The syntax tree is built only for comments, repeated keys, a position or an edit. */
export function parseJson(text: string): Parsed {
  const strict = parseStrictly(text);
  const isPlain = strict !== undefined && keptEveryKey(text, strict);
  if (!isPlain) checkSyntax(text);
  const tree = new JsonTree(text);
  return {
    value: strict === undefined ? tree.value() : strict,
    isStrict: strict !== undefined,
    span(path) {
      const member = tree.membersAlong(path)[path.length - 1];
      return member && spanOf(member);
    },
    format: "json",
    text,
    locate: (path) => tree.membersAlong(path).at(-1)?.offset ?? 0,
    repeats: (path) => (isPlain ? [] : repeatsAmong(tree.keysAt(path))),
  };
}

function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Whether `JSON.parse` surely dropped no repeated key, and the value is within the depth limit. Each colon of the text
 * follows a key or stands in a string, so the value accounts for all of them unless a key was dropped.
 */
function keptEveryKey(text: string, value: unknown): boolean {
  const hasEscapedColon = /\\u003[aA]/.test(text);
  return !hasEscapedColon && countColons(text, 0) === countColons(value, 0);
}

/** The colons that `value` has when it is written as JSON. Infinite past the depth limit. */
function countColons(value: unknown, depth: number): number {
  let count = 0;
  if (typeof value === "string") {
    for (let at = value.indexOf(":"); at >= 0; at = value.indexOf(":", at + 1)) count++;
  } else if (typeof value === "object" && value !== null) {
    if (depth >= MAX_DEPTH) return Infinity;
    const keys = Array.isArray(value) ? [] : Object.keys(value);
    for (const key of keys) count += 1 + countColons(key, depth);
    for (const item of Object.values(value)) count += countColons(item, depth + 1);
  }
  return count;
}
