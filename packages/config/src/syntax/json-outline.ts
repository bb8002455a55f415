import { type KeyPath, MOST_DEPTH, tooDeep } from "./syntax.js";

/** A member of an object, or an item of an array, whose key is then its index. */
export interface Member {
  key: string | number;
  start: number;
  valueStart: number;
  end: number;
}

const TRIVIA = /\s+|\/\/.*|\/\*[^]*?\*\//y;
const SCALAR = /[^\s,\]}/]*/y;
/** Bounded, since each escape takes a place on the matcher's stack. */
const STRING_PART = /[^"\\]*(?:\\[^][^"\\]*){0,1000}/y;
const STRUCTURE = /["{}[\]/]/g;
/** Up to this many characters, walking a container again costs less than keeping its members for each of thousands. */
const SHORT_CONTAINER = 1000;

/**
 * Finds places in JSON with comments, walking only the containers that are asked for. A syntax tree of a large
 * settings file would cost many times what parsing it does.
 */
export class JsonOutline {
  readonly #text: string;
  readonly #members = new Map<number, Member[]>();
  readonly #byKey = new Map<number, Map<string | number, Member>>();

  constructor(text: string) {
    this.#text = text;
  }

  /** The members of the container at `path`, repeated keys included. */
  membersAt(path: KeyPath): Member[] {
    const trail = this.trail(path);
    return trail.length === path.length ? this.#membersOf(trail.at(-1)?.valueStart ?? this.skipTrivia(0)) : [];
  }

  /** The member for each key of `path`, as far as it leads. The last of a repeated key counts. */
  trail(path: KeyPath): Member[] {
    const trail: Member[] = [];
    for (const key of path) {
      const container = trail.at(-1)?.valueStart ?? this.skipTrivia(0);
      const byKey = this.#byKey.get(container) ?? new Map(this.#membersOf(container).map((each) => [each.key, each]));
      this.#byKey.set(container, byKey);
      const member = byKey.get(key);
      if (!member) break;
      trail.push(member);
    }
    return trail;
  }

  skipTrivia(at: number): number {
    for (TRIVIA.lastIndex = at; TRIVIA.test(this.#text);) at = TRIVIA.lastIndex;
    return at;
  }

  /** Returns the end of the value that starts at `at`. Throws past the depth limit. Ends on any text. */
  skipValue(at: number): number {
    const text = this.#text;
    if (text[at] === '"') return this.#skipString(at);
    if (text[at] !== "{" && text[at] !== "[") return ((SCALAR.lastIndex = at), SCALAR.test(text), SCALAR.lastIndex);
    let depth = 0;
    do {
      STRUCTURE.lastIndex = at;
      if (!STRUCTURE.test(text)) return text.length;
      at = STRUCTURE.lastIndex;
      const character = text[at - 1];
      if (character === '"') at = this.#skipString(at - 1);
      else if (character === "/")
        at = text[at] === "*" && !text.includes("*/", at) ? text.length : Math.max(at, this.skipTrivia(at - 1));
      else if (character === "}" || character === "]") depth--;
      else if (++depth > MOST_DEPTH) throw tooDeep(at - 1);
    } while (depth > 0);
    return at;
  }

  #skipString(start: number): number {
    const text = this.#text;
    const quote = text.indexOf('"', start + 1);
    if (quote >= 0 && text[quote - 1] !== "\\") return quote + 1;
    for (let at = start + 1; at < text.length; at = Math.max(at + 1, STRING_PART.lastIndex)) {
      if (text[at] === '"') return at + 1;
      STRING_PART.lastIndex = at;
      STRING_PART.test(text);
    }
    return text.length;
  }

  /** Only for text that has parsed. */
  #membersOf(container: number): Member[] {
    const known = this.#members.get(container);
    if (known) return known;
    const text = this.#text;
    const members: Member[] = [];
    const isObject = text[container] === "{";
    let at = isObject || text[container] === "[" ? this.skipTrivia(container + 1) : text.length;
    while (at < text.length && text[at] !== "}" && text[at] !== "]") {
      const keyEnd = isObject ? this.#skipString(at) : at;
      const key = isObject ? (JSON.parse(text.slice(at, keyEnd)) as string) : members.length;
      const valueStart = isObject ? this.skipTrivia(this.skipTrivia(keyEnd) + 1) : at;
      const end = this.skipValue(valueStart);
      members.push({ key, start: at, valueStart, end });
      at = this.skipTrivia(end);
      if (text[at] === ",") at = this.skipTrivia(at + 1);
    }
    if (at - container > SHORT_CONTAINER) this.#members.set(container, members);
    return members;
  }
}
