import { messageOf, weigh } from "@mcp-rollcall/core/internal";
import type * as Yaml from "yaml";
import { bracketed, commentsIn, lineEnd, lineStart, newlineOf, quote, splice, type Value } from "./layout.js";
import { type KeyPath, load, MOST_DEPTH, type Parsed, type Span, SyntaxFault, tooDeep } from "./syntax.js";

/** The parser is slow, and no host's YAML comes near this. */
const MOST_CHARACTERS = 2 * 1024 * 1024;
const MOST_ALIAS_USES = 1000;
const DEEP_RUN = new RegExp(`(?:[[{]\\s*(?:[\\w"]{1,20}:\\s*)?|- ){${MOST_DEPTH}}`);

export function parseYaml(text: string): Parsed {
  if (text.length > MOST_CHARACTERS) throw new SyntaxFault("A YAML config may have at most 2 MiB", 0);
  if (DEEP_RUN.test(text)) throw tooDeep(text.search(DEEP_RUN));
  const yaml = load<typeof Yaml>("yaml");
  const document = yaml.parseDocument(text, {
    merge: true,
    uniqueKeys: false,
    stringKeys: false,
    prettyErrors: false,
    logLevel: "silent",
  });
  const [fault] = document.errors;
  if (fault) throw diagnose(fault, text);
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MOST_ALIAS_USES });
  } catch (error) {
    const isRunaway = /excessive/i.test(messageOf(error));
    throw new SyntaxFault(
      isRunaway ? "The file's aliases expand too far" : messageOf(error),
      Math.max(0, text.search(/(?<=[\s[,])\*\w/)),
    );
  }
  if (weigh(value, MOST_DEPTH) === Infinity) throw tooDeep(0);

  const keyOf = ({ key }: Yaml.Pair): string => String(yaml.isScalar(key) ? key.value : key);
  const rangeOf = (node: unknown): Yaml.Range | undefined =>
    yaml.isNode(node) ? (node.range ?? undefined) : undefined;
  /** A node's range runs on over the blank space after it. */
  const trimmed = (end: number): number => text.slice(0, end).trimEnd().length;
  const endOf = (node: unknown, fallback: number): number => {
    const last: unknown = yaml.isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
    if (yaml.isPair(last)) return endOf(last.value, (rangeOf(last.key)?.[1] ?? fallback) + 1);
    return last ? endOf(last, fallback) : trimmed(rangeOf(node)?.[1] ?? fallback);
  };

  function find(path: KeyPath): (Span & { node: unknown }) | undefined {
    let found: (Span & { node: unknown }) | undefined = {
      start: 0,
      valueStart: 0,
      end: text.length,
      node: document.contents,
    };
    for (const key of path) {
      const parent: unknown = found.node;
      const pair = yaml.isMap(parent) ? parent.items.findLast((each) => keyOf(each) === String(key)) : undefined;
      const node: unknown = yaml.isSeq(parent) ? parent.items[Number(key)] : pair?.value;
      const [start, keyEnd] = rangeOf(pair ? pair.key : node) ?? [];
      if (start === undefined || keyEnd === undefined) return undefined;
      found = { start, valueStart: rangeOf(node)?.[0] ?? keyEnd, end: endOf(node, keyEnd + 1), node };
    }
    return found;
  }
  const locate = (path: KeyPath): number => find(path)?.start ?? locate(path.slice(0, -1));
  const column = (at: number): string => " ".repeat(at - lineStart(text, at));

  function set(path: KeyPath, given: Value): string {
    const [old, map, newline] = [find(path), find(path.slice(0, -1))?.node, newlineOf(text)];
    const flow = `${String(path.at(-1))}: ${bracketed(given, { text, indent: "", comments: [], isTall: false })}`;
    if (!yaml.isMap(map)) return text;
    if (!old) {
      const last = map.items.at(-1);
      const [start, keyEnd] = rangeOf(last?.key) ?? [0, 0];
      const end = endOf(last?.value, keyEnd + 1);
      if (map.flow) return splice(text, end, end, `, ${flow}`);
      return splice(text, lineEnd(text, end), lineEnd(text, end), newline + column(start) + flow);
    }
    const comments = commentsIn(text.slice(old.start, old.end), /(?<=\s)#.*/).map(
      (comment) => comment + newline + column(old.start),
    );
    if (!yaml.isSeq(old.node) || old.node.flow || !Array.isArray(given) || given.length === 0) {
      return splice(text, old.start, old.end, comments.join("") + flow);
    }
    const plain = (word: string): string =>
      /^[a-z][\w.-]*$/i.test(word) && !/^(?:true|false|null|yes|no|on|off|y|n)$/i.test(word) ? word : quote(word);
    const items = given.map((word) => `${newline}${column(old.valueStart)}- ${plain(word)}`);
    return splice(text, old.start, old.end, `${comments.join("")}${String(path.at(-1))}:${items.join("")}`);
  }

  function repeats(path: KeyPath): { key: string; offset: number }[] {
    const map = find(path)?.node;
    const seen = new Set<string>();
    const repeated = yaml.isMap(map) ? map.items.filter((pair) => seen.has(keyOf(pair)) || !seen.add(keyOf(pair))) : [];
    return repeated.map((pair) => ({ key: keyOf(pair), offset: rangeOf(pair.key)?.[0] ?? 0 }));
  }
  return { value, span: find, locate, set, repeats };
}

function diagnose({ code, message, pos: [offset] }: Yaml.YAMLError, text: string): SyntaxFault {
  if (code === "BAD_DQ_ESCAPE")
    return new SyntaxFault("A single backslash in a string", offset, "Double each backslash, or use 'single quotes'.");
  if (code === "TAB_AS_INDENT") return new SyntaxFault("A tab as indentation", offset, "YAML needs spaces.");
  if (code === "MULTIPLE_DOCS")
    return new SyntaxFault("The file holds more than one YAML document", offset, "Remove this --- line.");
  const hint = /[@`%*]/.test(text.charAt(offset))
    ? "Put this value in quotes."
    : "Check the indentation, and quote values that hold a colon.";
  return new SyntaxFault(`Not valid YAML: ${message}`, offset, hint);
}
