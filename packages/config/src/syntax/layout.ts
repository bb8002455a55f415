// What the editors of all three formats share: a change is a splice that leaves every other character alone.
import { escapeUnits } from "@mcp-rollcall/core/internal";

export type Value = boolean | string | string[] | Record<string, boolean | string>;

const MAX_INLINE_WIDTH = 80;

export const splice = (text: string, start: number, end: number, added: string): string =>
  text.slice(0, start) + added + text.slice(end);

export const insert = (text: string, at: number, added: string): string => splice(text, at, at, added);

export const newlineOf = (text: string): string => /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";

export const lineStart = (text: string, at: number): number =>
  at === 0 ? 0 : Math.max(text.lastIndexOf("\n", at - 1), text.lastIndexOf("\r", at - 1)) + 1;

export function lineEnd(text: string, at: number): number {
  const end = text.slice(at).search(/[\r\n]/);
  return end < 0 ? text.length : at + end;
}

export const indentAt = (text: string, at: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, at), at))?.[0] ?? "";

export const indentUnit = (text: string): string => /^[ \t]+(?=["\w])/m.exec(text)?.[0] ?? "  ";

/** A JSON string is also a TOML and a YAML one. Escapes keep it writable in any encoding. */
export const quote = (word: string): string =>
  JSON.stringify(word).replace(/[\x7f-\uffff]/g, (character) =>
    /[\ud800-\udfff]/.test(character) ? character : escapeUnits(character),
  );

/** Strings are matched too and then dropped, so that a comment sign inside one is passed over. */
export function commentsIn(old: string, comment: RegExp): string[] {
  const tokens = old.match(new RegExp(`"(?:[^"\\\\]|\\\\.)*"|'[^'\\n]*'|${comment.source}`, "g")) ?? [];
  return tokens.filter((token) => !/^["']/.test(token));
}

export interface Layout {
  /** The whole text, whose newline and indentation are followed. */
  text: string;
  indent: string;
  /** Comments from inside the value that is replaced. They are kept, ahead of the items. */
  comments?: string[];
  /** Whether each item gets a line of its own. `undefined` lets the value's length decide. */
  isMultiline?: boolean;
}

/** A value between brackets or braces, as JSON writes it. `assign` is what stands between a key and its value. */
export function formatValue(value: Value, { text, indent, comments = [], isMultiline }: Layout, assign = ": "): string {
  if (typeof value !== "object") return formatScalar(value);
  const isList = Array.isArray(value);
  const items = isList
    ? value.map(quote)
    : Object.entries(value).map(([key, each]) => quote(key) + assign + formatScalar(each));
  const open = isList ? "[" : "{";
  const close = isList ? "]" : "}";

  const padding = isList || items.length === 0 ? "" : " ";
  const oneLine = open + padding + items.join(", ") + padding + close;
  const isTooWide = indent.length + oneLine.length > MAX_INLINE_WIDTH;
  const needsLines = comments.length > 0 || (items.length > 0 && (isMultiline ?? isTooWide));
  if (!needsLines) return oneLine;

  const lines = [...comments, ...items.map((item, index) => (index < items.length - 1 ? `${item},` : item))];
  const innerIndent = indent + indentUnit(text);
  return [open, ...lines.map((line) => innerIndent + line), indent + close].join(newlineOf(text));
}

function formatScalar(value: boolean | string): string {
  return typeof value === "string" ? quote(value) : String(value);
}
