import type { Finding } from "@mcp-rollcall/core";
import { diffArrays } from "diff";
import { canonical, escapeInvisible } from "../canonical.js";

export interface DiffLine {
  mark: "-" | "+" | " ";
  text: string;
}

/** Comparing costs the square of this. Past it, both values are shown whole. */
const MAX_EDITS = 200;
const CONTEXT_LINES = 2;
const LINE_LENGTH = 100;

/** Breaks after sentences first, so that an edit leaves the later lines as they were. No word is split. */
function brokenUp(line: string): string[] {
  if (line.length <= LINE_LENGTH) return [line];
  const indent = " ".repeat(Math.min(line.search(/[^ ]|$/), LINE_LENGTH / 2));
  const pieces: string[] = [];
  let piece = "";
  for (const word of line.split(/(?<= )(?=\S)/)) {
    if (piece.trim() && (piece.length + word.length > LINE_LENGTH || piece.endsWith(". "))) {
      pieces.push(piece);
      piece = indent;
    }
    piece += word;
  }
  return [...pieces, piece];
}

function linesOf(value: unknown, isProse: boolean): string[] {
  if (value === undefined) return [];
  const text = isProse && typeof value === "string" ? value : JSON.stringify(canonical(value), null, 2);
  return escapeInvisible(text).split("\n").flatMap(brokenUp);
}

function contextOf(lines: string[], isFirst: boolean, isLast: boolean): string[] {
  const head = isFirst ? [] : lines.slice(0, CONTEXT_LINES);
  const tail = isLast ? [] : lines.slice(-CONTEXT_LINES);
  return head.length + tail.length + 1 < lines.length ? [...head, "…", ...tail] : lines;
}

/** Every line that differs between `before` and `after`, with a few unchanged ones around it. */
export function diffOf({ before, after }: Finding): DiffLine[] {
  if (before === undefined && after === undefined) return [];
  const isProse = [before, after].every((side) => side === undefined || (typeof side === "string" && side !== ""));
  const old = linesOf(before, isProse);
  const next = linesOf(after, isProse);
  const parts = diffArrays(old, next, { maxEditLength: MAX_EDITS }) ?? [
    { value: old, removed: true, added: false },
    { value: next, removed: false, added: true },
  ];
  return parts.flatMap(({ value, removed, added }, index): DiffLine[] => {
    if (removed || added) return value.map((text) => ({ mark: removed ? "-" : "+", text }));
    return contextOf(value, index === 0, index === parts.length - 1).map((text) => ({ mark: " ", text }));
  });
}

/** The message marks changed words as `[-old-]{+new+}`. */
export function hasWordDiff({ before, after, message }: Finding): boolean {
  return (before !== undefined || after !== undefined) && /\[-|\{\+/.test(message);
}

const isPlainList = (side: unknown): boolean =>
  Array.isArray(side) && side.every((item) => typeof item !== "object" || item === null);

/** A list such as `required` changed, and the message names the items. The rest of the list adds nothing. */
export function isListChange({ before, after, message, path = "" }: Finding): boolean {
  const isList = [before, after].every((side) => side === undefined || isPlainList(side));
  return isList && /\/(?:required|enum)$/.test(path) && !message.includes("…");
}

/** The message alone shows all that is new. */
export function isToldInFull(finding: Finding): boolean {
  const { before, after, message } = finding;
  if (after === undefined || isListChange(finding)) return true;
  if (hasWordDiff(finding) && typeof after === "string") return !message.includes(" more characters)");
  return [before, after].every((side) => side === undefined || message.includes(JSON.stringify(side)));
}
