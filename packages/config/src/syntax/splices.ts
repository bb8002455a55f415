// Changes that need only a member's place, and so are alike in every format. The caller must read the result back.
import { indentAt, insert, isFirstOnLine, lineStart, newlineOf, quote, splice } from "./layout.js";
import type { Span } from "./syntax.js";

/** Puts a word before an item of a list, and on a line of its own if that item starts one. */
export function insertBefore(text: string, { start }: Span, word: string): string {
  const lead = text.slice(lineStart(text, start), start);
  const isInYamlBlock = /^ *- +$/.test(lead);
  if (isInYamlBlock) return insert(text, start, quote(word) + newlineOf(text) + lead);
  return insert(
    text,
    start,
    `${quote(word)},${isFirstOnLine(text, start) ? newlineOf(text) + indentAt(text, start) : " "}`,
  );
}

/** Keeps the key's quotes, so the new one must need no more of them than the old. */
export function renameKey(text: string, { start, valueStart, end }: Span, key: string, newKey: string): string {
  // A TOML header names its parents first.
  const at = valueStart === start ? text.lastIndexOf(key, end - key.length) : text.indexOf(key, start);
  return at < start || at >= end ? text : splice(text, at, at + key.length, newKey);
}
