import { commentsIn, formatValue, insert, lineEnd, lineStart, newlineOf, quote, splice, type Value } from "./layout.js";
import { loadYaml } from "./parsers.cjs";
import type { KeyPath } from "./syntax.js";
import type { YamlMember, YamlTree } from "./yaml-tree.js";

/** If there is no map to hold the key, the text stays as it is. */
export function setInYaml(text: string, tree: YamlTree, path: KeyPath, value: Value): string {
  const map = tree.find(path.slice(0, -1))?.node;
  if (!loadYaml().isMap(map)) return text;
  const key = String(path.at(-1));
  const old = tree.find(path);
  if (old) return replacePair(text, old, key, value);

  const lastPair = map.items.at(-1);
  const last = tree.member(lastPair?.key, lastPair?.value);
  if (!last) return text;
  const pair = flowPair(text, key, value);
  if (map.flow) return insert(text, last.end, `, ${pair}`);
  return insert(text, lineEnd(text, last.end), newLineAlignedWith(text, last.start) + pair);
}

/** Comments inside the old value move above the key. A list with one item on each line stays that way. */
function replacePair(text: string, old: YamlMember, key: string, value: Value): string {
  const comments = commentsIn(text.slice(old.start, old.end), /(?<=\s)#.*/)
    .map((comment) => comment + newLineAlignedWith(text, old.start))
    .join("");
  const wasBlockList = loadYaml().isSeq(old.node) && !old.node.flow;
  if (!wasBlockList || !Array.isArray(value) || value.length === 0) {
    return splice(text, old.start, old.end, comments + flowPair(text, key, value));
  }
  const items = value.map((word) => `${newLineAlignedWith(text, old.valueStart)}- ${quoteIfNeeded(word)}`);
  return splice(text, old.start, old.end, `${comments}${key}:${items.join("")}`);
}

function flowPair(text: string, key: string, value: Value): string {
  return `${key}: ${formatValue(value, { text, indent: "", isMultiline: false })}`;
}

function newLineAlignedWith(text: string, at: number): string {
  return newlineOf(text) + " ".repeat(at - lineStart(text, at));
}

function quoteIfNeeded(word: string): string {
  const isKeyword = /^(?:true|false|null|yes|no|on|off|y|n)$/i.test(word);
  return /^[a-z][\w.-]*$/i.test(word) && !isKeyword ? word : quote(word);
}
