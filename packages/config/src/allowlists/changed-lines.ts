import { maskRawText } from "../masking.js";

export interface ChangedLine {
  sign: "-" | "+";
  /** In the old file for `-`, in the new one for `+`. */
  line: number;
  text: string;
}

/** How many unchanged characters of a line are shown on each side of the change. */
const MAX_CONTEXT = 80;

/** The lines that differ, with no context: the lines around a change may hold secrets. */
export function changedLines(before: string, after: string): ChangedLine[] {
  const oldLines = before.split(/\r\n?|\n/);
  const newLines = after.split(/\r\n?|\n/);
  const { prefix, suffix } = commonEnds(oldLines, newLines);
  const removed = oldLines.slice(prefix, oldLines.length - suffix);
  const added = newLines.slice(prefix, newLines.length - suffix);

  const side = (sign: "-" | "+", lines: string[], others: string[]): ChangedLine[] => {
    const unchanged = new Set(others);
    return lines.flatMap((text, index) =>
      unchanged.has(text) ? [] : { sign, line: prefix + index + 1, text: maskAndShorten(text, others[0] ?? "") },
    );
  };
  return [...side("-", removed, added), ...side("+", added, removed)];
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
