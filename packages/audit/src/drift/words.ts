import { diffArrays } from "diff";
import { reveal } from "../canonical.js";

/** Comparing costs the square of this. Past it, the changed stretch is shown as a whole. */
const MOST_EDITS = 200;
const CONTEXT_WORDS = 10;
const LONGEST_CHANGE = 4000;
const SHORTEST_ANCHOR = 5;

const wordsOf = (text: string): string[] => text.match(/\s+|\S+/g) ?? [];

function shown(text: string, most: number): string {
  const rest = text.length - most;
  return reveal(text.slice(0, most)).replaceAll("\n", "\\n") + (rest > 0 ? `… (${rest} more characters)` : "");
}

/** The ends that both share come off first, so that a change too large to compare is still what is shown. */
function partsOf(old: string[], next: string[]): { value: string[]; removed?: boolean; added?: boolean }[] {
  const shorter = Math.min(old.length, next.length);
  let [start, kept] = [0, 0];
  while (start < shorter && old[start] === next[start]) start++;
  while (kept < shorter - start && old.at(-1 - kept) === next.at(-1 - kept)) kept++;
  const [removed, added] = [old.slice(start, old.length - kept), next.slice(start, next.length - kept)];
  const middle = diffArrays(removed, added, { maxEditLength: MOST_EDITS }) ?? [
    { value: removed, removed: true },
    { value: added, added: true },
  ];
  return [{ value: old.slice(0, start) }, ...middle, { value: old.slice(old.length - kept) }].filter(
    ({ value }) => value.length > 0,
  );
}

/** The change in git's notation, `[-old-]{+new+}`, with a few words around it. */
export function wordDiff(before: string, after: string): string {
  const parts = partsOf(wordsOf(before), wordsOf(after));
  let [text, removed, added] = ["", "", ""];
  const flush = (): void => {
    text += (removed && `[-${shown(removed, LONGEST_CHANGE)}-]`) + (added && `{+${shown(added, LONGEST_CHANGE)}+}`);
    removed = added = "";
  };
  parts.forEach(({ value, ...part }, index) => {
    const [words, isFirst, isLast] = [value.join(""), index === 0, index === parts.length - 1];
    // A space or an "a" that both texts happen to share would only chop one rewrite into many.
    const isGlue = !part.removed && !part.added && !isFirst && !isLast && words.length < SHORTEST_ANCHOR;
    if (part.removed || isGlue) removed += words;
    if (part.added || isGlue) added += words;
    if (part.removed || part.added || isGlue) return;
    flush();
    const [head, tail] = [isFirst ? [] : value.slice(0, CONTEXT_WORDS), isLast ? [] : value.slice(-CONTEXT_WORDS)];
    text += shown(head.length + tail.length < value.length ? `${head.join("")}…${tail.join("")}` : words, 400);
  });
  flush();
  return text;
}

/** The share of words that two texts have in common, from 0 to 1. */
export function similarity(a: string, b: string): number {
  const [first, second] = [a, b].map(
    (text) =>
      new Set(
        text
          .slice(0, 2000)
          .toLowerCase()
          .match(/[\p{L}\p{N}]+/gu),
      ),
  ) as [Set<string>, Set<string>];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared / (first.size + second.size - shared || 1);
}
