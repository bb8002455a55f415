import { maskRawText } from "../editing/masked-lines.js";
import { loadDiff } from "./load-diff.cjs";

export interface ChangedLine {
  sign: "-" | "+";
  /** In the old file for `-`, in the new one for `+`. */
  line: number;
  text: string;
}

/** How many unchanged characters of a line are shown on each side of the change. */
const MAX_CONTEXT = 80;

const DIFF_TIMEOUT_MS = 1000;
/** In a row. After a timeout, the rest could be most of a large file. */
const MAX_LINES = 10_000;

type Line = Omit<ChangedLine, "sign">;

/** The lines that differ, with no context: the lines around a change may hold secrets. */
export function changedLines(before: string, after: string): ChangedLine[] {
  const oldLines = before.split(/\r\n?|\n/);
  const newLines = after.split(/\r\n?|\n/);
  const { prefix, suffix } = commonEnds(oldLines, newLines);
  const middleOf = (lines: string[]): Line[] =>
    lines.slice(prefix, lines.length - suffix).map((text, index) => ({ line: prefix + index + 1, text }));
  const oldMiddle = middleOf(oldLines);
  const newMiddle = middleOf(newLines);

  const hunks: ChangedLine[][] = [];
  let oldStart = 0;
  let newStart = 0;
  const end = { oldIndex: oldMiddle.length, newIndex: newMiddle.length };
  for (const { oldIndex, newIndex } of [...unchangedPairs(oldMiddle, newMiddle), end]) {
    const removed = oldMiddle.slice(oldStart, oldIndex);
    const added = newMiddle.slice(newStart, newIndex);
    if (removed.length + added.length > 0) hunks.push(showSide("-", removed, added), showSide("+", added, removed));
    oldStart = oldIndex + 1;
    newStart = newIndex + 1;
  }
  return hunks.flat();
}

/** Where each unchanged line stands on both sides. If the diff takes too long, no line counts as unchanged. */
function unchangedPairs(oldLines: Line[], newLines: Line[]): { oldIndex: number; newIndex: number }[] {
  // A line that only one side has is surely changed. Leaving those out keeps a list of thousands of names quick.
  const oldShared = linesAlsoIn(oldLines, newLines);
  const newShared = linesAlsoIn(newLines, oldLines);
  const textsOf = (lines: { text: string }[]): string[] => lines.map(({ text }) => text);
  const parts = loadDiff().diffArrays(textsOf(oldShared), textsOf(newShared), { timeout: DIFF_TIMEOUT_MS }) ?? [];

  const isOldKept = parts.filter(({ added }) => !added).flatMap(({ value, removed }) => value.map(() => !removed));
  const isNewKept = parts.filter(({ removed }) => !removed).flatMap(({ value, added }) => value.map(() => !added));
  const oldKept = oldShared.filter((_, position) => isOldKept[position]);
  const newKept = newShared.filter((_, position) => isNewKept[position]);
  return oldKept.map(({ index }, position) => ({ oldIndex: index, newIndex: newKept[position]?.index ?? 0 }));
}

function linesAlsoIn(lines: Line[], others: Line[]): { text: string; index: number }[] {
  const texts = new Set(others.map(({ text }) => text));
  return lines.map(({ text }, index) => ({ text, index })).filter(({ text }) => texts.has(text));
}

function showSide(sign: ChangedLine["sign"], lines: Line[], others: Line[]): ChangedLine[] {
  const otherTexts = new Set(others.map(({ text }) => text));
  const shown = lines.slice(0, MAX_LINES).map(({ line, text }, index) => {
    // After a timeout, a line may be among these though nothing in it changed.
    const otherVersion = otherTexts.has(text) ? text : (others[index] ?? others.at(-1))?.text;
    return { sign, line, text: maskAndShorten(text, otherVersion ?? "") };
  });
  const next = lines[MAX_LINES];
  if (next) shown.push({ sign, line: next.line, text: `… ${lines.length - MAX_LINES} more lines` });
  return shown;
}

/** How many items two sequences share at their start, and how many more at their end. */
function commonEnds(a: string | string[], b: string | string[]): { prefix: number; suffix: number } {
  const length = Math.min(a.length, b.length);
  let prefix = 0;
  while (prefix < length && a[prefix] === b[prefix]) prefix++;
  let suffix = 0;
  while (prefix + suffix < length && a.at(-1 - suffix) === b.at(-1 - suffix)) suffix++;
  return { prefix, suffix };
}

/** The parts of a line that did not change may hold secrets, or a whole minified file. */
function maskAndShorten(line: string, otherVersion: string): string {
  const { prefix, suffix } = commonEnds(line, otherVersion);
  const changeEnd = line.length - suffix;
  const head = maskRawText(line.slice(0, prefix));
  const tail = maskRawText(line.slice(changeEnd));
  const shownHead = prefix > MAX_CONTEXT ? `…${head.slice(-MAX_CONTEXT)}` : head;
  const shownTail = suffix > MAX_CONTEXT ? `${tail.slice(0, MAX_CONTEXT)}…` : tail;
  return shownHead + line.slice(prefix, changeEnd) + shownTail;
}
