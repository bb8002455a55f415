import { escapeUnits } from "@mcp-rollcall/core/internal";

/** What the editors of all three formats share: a change is a splice that leaves every other character alone. */

export type Value = boolean | string[] | Record<string, boolean>;

const INLINE_WIDTH = 80;

export const splice = (text: string, start: number, end: number, added: string): string =>
  text.slice(0, start) + added + text.slice(end);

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

export function commentsIn(old: string, comment: RegExp): string[] {
  const tokens = old.match(new RegExp(`"(?:[^"\\\\]|\\\\.)*"|'[^'\\n]*'|${comment.source}`, "g")) ?? [];
  return tokens.filter((token) => !/^["']/.test(token));
}

export interface Layout {
  /** The whole text, whose newline and indentation are followed. */
  text: string;
  indent: string;
  /** Comments from inside the value that is replaced. They are kept, ahead of the items. */
  comments: string[];
  /** Whether the value spanned lines, or may. `undefined` lets its length decide. */
  isTall?: boolean;
}

/** A value between brackets or braces, as JSON writes it. `assign` is what stands between a key and its value. */
export function bracketed(value: Value, { text, indent, comments, isTall }: Layout, assign = ": "): string {
  if (typeof value === "boolean") return String(value);
  const items = Array.isArray(value)
    ? value.map(quote)
    : Object.entries(value).map(([key, on]) => quote(key) + assign + on);
  const [open, close] = Array.isArray(value) ? ["[", "]"] : ["{", "}"];
  const space = open === "{" && items.length > 0 ? " " : "";
  const inline = open + space + items.join(", ") + space + close;
  if (comments.length === 0 && (items.length === 0 || !(isTall ?? indent.length + inline.length > INLINE_WIDTH)))
    return inline;
  const lines = [...comments, ...items.map((item, index) => (index < items.length - 1 ? `${item},` : item))];
  return [open, ...lines.map((line) => indent + indentUnit(text) + line), indent + close].join(newlineOf(text));
}
