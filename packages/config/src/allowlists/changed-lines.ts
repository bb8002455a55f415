export interface ChangedLine {
  sign: "-" | "+";
  /** In the old file for `-`, in the new one for `+`. */
  line: number;
  text: string;
}

const LONGEST_LINE = 400;
const MARGIN = 24;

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
      unchanged.has(text) ? [] : { sign, line: start + index + 1, text: shortened(text, others[0] ?? "") },
    );
  };
  return [...side("-", removed, added), ...side("+", added, removed)];
}

/** A minified file is one line, of which only the part that differs is of use. */
function shortened(text: string, other: string): string {
  if (text.length <= LONGEST_LINE || other.length <= LONGEST_LINE) return text;
  let [start, kept] = [0, 0];
  while (start < text.length && text[start] === other[start]) start++;
  while (kept < Math.min(text.length, other.length) - start && text.at(-1 - kept) === other.at(-1 - kept)) kept++;
  const lead = /"[\w-]*"\s*:\s*[[{]?"?[\w-]*$/.exec(text.slice(Math.max(0, start - MARGIN), start))?.[0] ?? "";
  return `…${lead}${text.slice(start, text.length - kept)}…`;
}
