import type { TomlError } from "smol-toml";
import { commentsIn, formatValue, indentAt, insert, lineEnd, newlineOf, quote, splice, type Value } from "./layout.js";
import { loadToml } from "./parsers.cjs";
import { type KeyPath, MAX_DEPTH, type Parsed, ParseError } from "./syntax.js";
import { type Statement, TomlStatements } from "./toml-statements.js";

/**
 * smol-toml gives the value, and the syntax tree of toml-eslint-parser gives positions. The latter can give a value
 * too, but it rounds large integers and lets a table named `__proto__` alter every object.
 */
export function parseToml(text: string): Parsed {
  const value = parseValue(text);
  const statements = new TomlStatements(text);

  function locate(path: KeyPath): number {
    if (path.length === 0) return 0;
    const statement = statements.at(path) ?? statements.under(path)[0];
    return statement?.start ?? locate(path.slice(0, -1));
  }
  function set(path: KeyPath, given: Value): string {
    const old = statements.at(path);
    return old ? replaceValue(text, old, given) : addPair(text, statements, path, given);
  }
  // A repeated key is a syntax error in TOML.
  return { value, span: (path) => statements.at(path), locate, set, repeats: () => [] };
}

function parseValue(text: string): unknown {
  const toml = loadToml();
  try {
    return toml.parse(text, { maxDepth: MAX_DEPTH, integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw error instanceof toml.TomlError ? diagnose(error, text) : error;
  }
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

/** The parser's complaint, as the mistake that a person most likely made. */
function diagnose({ message, line, column }: TomlError, text: string): ParseError {
  const lines = text.split("\n", line);
  const offset = lines.slice(0, -1).reduce((sum, each) => sum + each.length + 1, column - 1);
  const reason = /^(?:Invalid TOML document: )?(.*)/.exec(message)?.[1] ?? "";
  if (/escape/.test(reason)) {
    return new ParseError("A single backslash in a string", offset, "Double each backslash, or use 'single quotes'.");
  }
  if (/[“”‘’]/.test(lines.at(-1) ?? "")) {
    return new ParseError("Curly quotes", offset, 'Replace them with straight ones: ".');
  }
  if (/redefine/.test(reason)) {
    return new ParseError("This name is used twice", offset, "Rename or remove one of them.");
  }
  return new ParseError(`Not valid TOML: ${reason}`, offset, /value/.test(reason) ? "Put text in quotes." : undefined);
}
