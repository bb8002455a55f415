// jsonc-parser's `modify` either reformats the lines around a change or follows no layout at all. So the edits here
// take their positions from its tree, and splice the text.
import type { Node } from "jsonc-parser";
import { type JsonTree, spanOf, valueOf } from "./json-tree.js";
import {
  commentsIn,
  formatValue,
  indentAt,
  indentUnit,
  insert,
  lineStart,
  newlineOf,
  quote,
  splice,
  type Value,
} from "./layout.js";
import { loadJsonc } from "./parsers.cjs";
import type { KeyPath, Span } from "./syntax.js";

const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
/** What may follow a member on its line: a trailing comma, and comments that belong to it. */
const LINE_REST = /^(?:[ \t]*(?:,|\/\/.*|\/\*.*?\*\/))*/;
const MAX_LINE_REST = 10_000;

/** At most the last two keys of `path` may be missing. If both are, the value must be a boolean or a string. */
export function setInJson(text: string, tree: JsonTree, path: KeyPath, value: Value): string {
  const members = tree.membersAlong(path);
  const deepest = members.at(-1);
  if (deepest && members.length === path.length) return replaceValue(text, spanOf(deepest), value);

  const object = valueOf(deepest ?? tree.root);
  const [key = "", innerKey] = path.slice(members.length).map(String);
  if (innerKey === undefined) return addProperty(text, object, key, value);
  // More keys will follow this first one, so each gets a line of its own.
  return addProperty(text, object, key, { [innerKey]: typeof value === "string" ? value : value === true }, true);
}

/** Removes a property with its comma, and its line if nothing else stands there. Comments around it stay. */
export function removeFromJson(text: string, tree: JsonTree, path: KeyPath): string {
  const property = tree.membersAlong(path)[path.length - 1];
  if (!property) return text;
  const { start, end } = spanOf(property);
  const siblings = property.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(property) - 1];
  const next = nextTokenAt(text, end);
  if (text[next] === ",") return removeSpan(splice(text, next, next + 1, ""), start, end);
  if (!previous) return removeSpan(text, start, end);
  const comma = nextTokenAt(text, spanOf(previous).end);
  return splice(removeSpan(text, start, end), comma, comma + 1, "");
}

function removeSpan(text: string, start: number, end: number): string {
  const [blank = "", lineBreak] = /^[ \t]*(\r?\n)?/.exec(text.slice(end, end + MAX_LINE_REST)) ?? [];
  const isFirstOnLine = text.slice(lineStart(text, start), start).trim() === "";
  if (!lineBreak) return splice(text, start, end + blank.length, "");
  return isFirstOnLine ? splice(text, lineStart(text, start), end + blank.length, "") : splice(text, start, end, "");
}

function replaceValue(text: string, { start, valueStart, end }: Span, value: Value): string {
  const old = text.slice(valueStart, end);
  const layout = {
    text,
    indent: indentAt(text, start),
    comments: commentsIn(old, COMMENT),
    isMultiline: /[\r\n]/.test(old) || undefined,
  };
  return splice(text, valueStart, end, formatValue(value, layout));
}

function addProperty(text: string, object: Node, key: string, value: Value, isMultiline?: boolean): string {
  const newline = newlineOf(text);
  const property = (indent: string, isMultiline?: boolean): string =>
    `${quote(key)}: ${formatValue(value, { text, indent, isMultiline })}`;

  const lastProperty = object.children?.at(-1);
  if (!lastProperty) {
    const outerIndent = indentAt(text, object.offset);
    const indent = outerIndent + indentUnit(text);
    const inside = object.offset + 1;
    const beforeBrace = text[inside] === "}" ? newline + outerIndent : "";
    return insert(text, inside, newline + indent + property(indent) + beforeBrace);
  }

  const last = spanOf(lastProperty);
  const isOnOpeningLine = lineStart(text, last.start) <= object.offset;
  if (isOnOpeningLine) return insert(text, last.end, `, ${property("", false)}`);

  const indent = indentAt(text, last.start);
  const line = newline + indent + property(indent, isMultiline);
  const nextToken = nextTokenAt(text, last.end);
  if (text[nextToken] === ",") return insert(text, afterLineRest(text, nextToken), `${line},`);
  const withLine = insert(text, afterLineRest(text, last.end), line);
  return insert(withLine, last.end, ",");
}

/** Where the next token starts, past blank space and comments. */
function nextTokenAt(text: string, from: number): number {
  const scanner = loadJsonc().createScanner(text, true);
  scanner.setPosition(from);
  scanner.scan();
  return scanner.getTokenOffset();
}

function afterLineRest(text: string, from: number): number {
  const rest = LINE_REST.exec(text.slice(from, from + MAX_LINE_REST))?.[0] ?? "";
  return from + rest.length;
}
