import { commentsIn, formatValue, indentAt, insert, lineEnd, newlineOf, quote, splice, type Value } from "./layout.js";
import type { KeyPath } from "./syntax.js";
import type { Statement, TomlStatements } from "./toml-statements.js";

export function setInToml(text: string, statements: TomlStatements, path: KeyPath, value: Value): string {
  const old = statements.at(path);
  return old ? replaceValue(text, old, value) : addPair(text, statements, path, value);
}

function format(text: string, value: Value, indent: string, isMultiline?: boolean, comments?: string[]): string {
  // TOML 1.0 allows no line break in an inline table.
  return formatValue(value, { text, indent, comments, isMultiline: Array.isArray(value) && isMultiline }, " = ");
}

function replaceValue(text: string, { start, valueStart, end }: Statement, value: Value): string {
  const old = text.slice(valueStart, end);
  const isMultiline = old.includes("\n") || undefined;
  return splice(text, valueStart, end, format(text, value, indentAt(text, start), isMultiline, commentsIn(old, /#.*/)));
}

/** Adds the pair after the last one of its table, in the same style. Without such a table the text stays as it is. */
function addPair(text: string, statements: TomlStatements, path: KeyPath, value: Value): string {
  const siblings = statements.under(path.slice(0, -1)).filter(({ tableDepth }) => tableDepth < path.length);
  const last = siblings.findLast((each) => each.isInline && each.path.length >= path.length) ?? siblings.at(-1);
  if (!last) return text;
  const key = path.slice(last.tableDepth).map(formatKey).join(".");
  const indent = indentAt(text, last.start);
  if (last.isInline) return insert(text, last.end, `, ${key} = ${format(text, value, indent, false)}`);
  return insert(text, lineEnd(text, last.end), `${newlineOf(text)}${indent}${key} = ${format(text, value, indent)}`);
}

function formatKey(key: string | number): string {
  const name = String(key);
  return /^[\w-]+$/.test(name) ? name : quote(name);
}
