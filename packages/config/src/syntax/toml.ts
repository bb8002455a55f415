import type * as Toml from "smol-toml";
import { bracketed, commentsIn, indentAt, lineEnd, newlineOf, quote, splice, type Value } from "./layout.js";
import { type KeyPath, load, MOST_DEPTH, type Parsed, type Span, SyntaxFault } from "./syntax.js";

interface Statement extends Span {
  path: string[];
  /** How many keys of `path` the table around it supplies. For a header, all. */
  depth: number;
  isInline: boolean;
}

const TOKEN = /#.*|"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'|[\w-]+|\n|\S/g;

export function parseToml(text: string): Parsed {
  const toml = load<typeof Toml>("smol-toml");
  let value: unknown;
  try {
    value = toml.parse(text, { maxDepth: MOST_DEPTH, integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw error instanceof toml.TomlError ? diagnose(error, text) : error;
  }
  const unquote = (key: string): string => (/^["']/.test(key) ? (toml.parse(`key = ${key}`).key as string) : key);
  let outline: Statement[] | undefined;
  const under = (path: KeyPath): Statement[] =>
    (outline ??= outlineOf(text, unquote)).filter((each) => path.every((key, index) => each.path[index] === key));
  const span = (path: KeyPath): Statement | undefined => under(path).find((each) => each.path.length === path.length);
  const locate = (path: KeyPath): number =>
    path.length === 0 ? 0 : ((span(path) ?? under(path)[0])?.start ?? locate(path.slice(0, -1)));

  function set(path: KeyPath, given: Value): string {
    const old = span(path);
    const written = (at: number, comments: string[], isTall?: boolean): string =>
      bracketed(given, { text, indent: indentAt(text, at), comments, isTall: Array.isArray(given) && isTall }, " = ");
    if (old) {
      const oldText = text.slice(old.valueStart, old.end);
      return splice(
        text,
        old.valueStart,
        old.end,
        written(old.start, commentsIn(oldText, /#.*/), oldText.includes("\n") || undefined),
      );
    }
    const beside = under(path.slice(0, -1)).filter(({ depth }) => depth < path.length);
    const last = beside.findLast((each) => each.isInline && each.path.length >= path.length) ?? beside.at(-1);
    if (!last) return text;
    const key = path
      .slice(last.depth)
      .map((each) => (/^[\w-]+$/.test(String(each)) ? each : quote(String(each))))
      .join(".");
    if (last.isInline) return splice(text, last.end, last.end, `, ${key} = ${written(last.start, [], false)}`);
    const at = lineEnd(text, last.end);
    return splice(text, at, at, `${newlineOf(text)}${indentAt(text, last.start)}${key} = ${written(last.start, [])}`);
  }
  return { value, span, locate, set, repeats: () => [] };
}

/** The parser gives no positions, so this walks text that it has accepted. */
function outlineOf(text: string, unquote: (key: string) => string): Statement[] {
  const tokens = [...text.matchAll(TOKEN)].filter(([token]) => !token.startsWith("#"));
  const statements: Statement[] = [];
  let at = 0;
  const peek = (): string => tokens[at]?.[0] ?? "";
  const offset = (): number => tokens[at]?.index ?? text.length;
  const endOfLast = (): number => (tokens[at - 1]?.index ?? 0) + (tokens[at - 1]?.[0].length ?? 0);
  const skip = (pattern: RegExp): void => {
    while (pattern.test(peek())) at++;
  };
  function keys(): string[] {
    const found: string[] = [];
    for (; !/^[=\]]?$/.test(peek()); at++) if (peek() !== ".") found.push(unquote(peek()));
    return found;
  }
  function pair(table: string[], isInline: boolean): void {
    const start = offset();
    const path = [...table, ...keys()];
    at++;
    const valueStart = offset();
    if (peek() === "{") {
      for (at++, skip(/^\n$/); !/^\}?$/.test(peek()); skip(/^[\n,]$/)) pair(path, true);
      at++;
    } else {
      for (let depth = 0; peek() && (depth > 0 || !/^[\n,}]$/.test(peek())); at++) {
        depth += /^[[{]$/.test(peek()) ? 1 : /^[\]}]$/.test(peek()) ? -1 : 0;
      }
    }
    statements.push({ path, depth: table.length, isInline, start, valueStart, end: endOfLast() });
  }
  let table: string[] = [];
  for (skip(/^\n$/); peek(); skip(/^\n$/)) {
    const start = offset();
    if (peek() !== "[") pair(table, false);
    else {
      skip(/^\[$/);
      table = keys();
      skip(/^\]$/);
      statements.push({
        path: table,
        depth: table.length,
        isInline: false,
        start,
        valueStart: start,
        end: endOfLast(),
      });
    }
  }
  return statements;
}

function diagnose({ message, line, column }: Toml.TomlError, text: string): SyntaxFault {
  const lines = text.split("\n", line);
  const offset = lines.slice(0, -1).reduce((sum, each) => sum + each.length + 1, column - 1);
  const reason = /^(?:Invalid TOML document: )?(.*)/.exec(message)?.[1] ?? "";
  if (/escape/.test(reason))
    return new SyntaxFault("A single backslash in a string", offset, "Double each backslash, or use 'single quotes'.");
  if (/[“”‘’]/.test(lines.at(-1) ?? ""))
    return new SyntaxFault("Curly quotes", offset, 'Replace them with straight ones: ".');
  if (/redefine/.test(reason))
    return new SyntaxFault("This name is used twice", offset, "Rename or remove one of them.");
  return new SyntaxFault(`Not valid TOML: ${reason}`, offset, /value/.test(reason) ? "Put text in quotes." : undefined);
}
