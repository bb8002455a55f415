import { diffArrays } from "diff";
import { escapeInvisible } from "../canonical.js";

/** Comparing costs the square of this. Past it, the changed stretch is shown as a whole. */
const MAX_EDITS = 200;
const CONTEXT_WORDS = 10;
const MAX_CHANGE_LENGTH = 4000;
const MIN_MATCH_LENGTH = 5;

const wordsOf = (text: string): string[] => text.match(/\s+|\S+/g) ?? [];

function excerpt(text: string, maxLength: number): string {
  const rest = text.length - maxLength;
  return (
    escapeInvisible(text.slice(0, maxLength)).replaceAll("\n", "\\n") + (rest > 0 ? `… (${rest} more characters)` : "")
  );
}

/** The ends that both share come off first, so that a change too large to compare is still what is shown. */
function partsOf(old: string[], next: string[]): { value: string[]; removed?: boolean; added?: boolean }[] {
  const shorter = Math.min(old.length, next.length);
  let start = 0;
  let sharedAtEnd = 0;
  while (start < shorter && old[start] === next[start]) start++;
  while (sharedAtEnd < shorter - start && old.at(-1 - sharedAtEnd) === next.at(-1 - sharedAtEnd)) sharedAtEnd++;
  const removed = old.slice(start, old.length - sharedAtEnd);
  const added = next.slice(start, next.length - sharedAtEnd);
  const middle = diffArrays(removed, added, { maxEditLength: MAX_EDITS }) ?? [
    { value: removed, removed: true },
    { value: added, added: true },
  ];
  return [{ value: old.slice(0, start) }, ...middle, { value: old.slice(old.length - sharedAtEnd) }].filter(
    ({ value }) => value.length > 0,
  );
}

/** The change in git's notation, `[-old-]{+new+}`, with a few words around it. */
export function wordDiff(before: string, after: string): string {
  const parts = partsOf(wordsOf(before), wordsOf(after));
  let text = "";
  let removed = "";
  let added = "";
  const flush = (): void => {
    if (removed) text += `[-${excerpt(removed, MAX_CHANGE_LENGTH)}-]`;
    if (added) text += `{+${excerpt(added, MAX_CHANGE_LENGTH)}+}`;
    removed = "";
    added = "";
  };
  parts.forEach(({ value, ...part }, index) => {
    const words = value.join("");
    const isFirst = index === 0;
    const isLast = index === parts.length - 1;
    // A space or an "a" that both texts happen to share would only chop one rewrite into many.
    const isShortMatch = !part.removed && !part.added && !isFirst && !isLast && words.length < MIN_MATCH_LENGTH;
    if (part.removed || isShortMatch) removed += words;
    if (part.added || isShortMatch) added += words;
    if (part.removed || part.added || isShortMatch) return;
    flush();
    const head = isFirst ? [] : value.slice(0, CONTEXT_WORDS);
    const tail = isLast ? [] : value.slice(-CONTEXT_WORDS);
    text += excerpt(head.length + tail.length < value.length ? `${head.join("")}…${tail.join("")}` : words, 400);
  });
  flush();
  return text;
}

function distinctWordsOf(text: string): Set<string> {
  const start = text.slice(0, 2000).toLowerCase();
  return new Set(start.match(/[\p{L}\p{N}]+/gu));
}

/** The share of words that two texts have in common, from 0 to 1. */
export function similarity(a: string, b: string): number {
  const first = distinctWordsOf(a);
  const second = distinctWordsOf(b);
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared / (first.size + second.size - shared || 1);
}
