import { veilSecrets } from "../syntax/veil.js";

export interface ChangedLine {
  sign: "-" | "+";
  /** In the old file for `-`, in the new one for `+`. */
  line: number;
  text: string;
}

const MARGIN = 80;

/** The lines that differ, with no context: the lines around a change may hold secrets. */
export function changedLines(before: string, after: string): ChangedLine[] {
  const [old, next] = [before.split(/\r\n?|\n/), after.split(/\r\n?|\n/)];
  let start = 0;
  while (start < old.length && old[start] === next[start]) start++;
  let kept = 0;
  while (kept < Math.min(old.length, next.length) - start && old.at(-1 - kept) === next.at(-1 - kept)) kept++;

  const [removed, added] = [old, next].map((lines) => lines.slice(start, lines.length - kept)) as [string[], string[]];
  const side = (sign: "-" | "+", lines: string[], others: string[]): ChangedLine[] => {
    const unchanged = new Set(others);
    return lines.flatMap((text, index) =>
      unchanged.has(text) ? [] : { sign, line: start + index + 1, text: fitToShow(text, others[0] ?? "") },
    );
  };
  return [...side("-", removed, added), ...side("+", added, removed)];
}

/** What a line shares with its other version is not the list. It may hold secrets, or a whole minified file. */
function fitToShow(text: string, other: string): string {
  let [start, kept] = [0, 0];
  while (start < text.length && text[start] === other[start]) start++;
  while (kept < Math.min(text.length, other.length) - start && text.at(-1 - kept) === other.at(-1 - kept)) kept++;
  const [head, tail] = [veilSecrets(text.slice(0, start)), veilSecrets(text.slice(text.length - kept))];
  const [before, after] = [
    start > MARGIN ? `…${head.slice(-MARGIN)}` : head,
    kept > MARGIN ? `${tail.slice(0, MARGIN)}…` : tail,
  ];
  return before + text.slice(start, text.length - kept) + after;
}
