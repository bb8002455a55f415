export interface ScannerEvents {
  /** The bytes of something shaped like a JSON object. */
  onObject(bytes: Buffer): void;
  /** Bytes outside any object. `isBroken` marks something that began like an object and then was none. */
  onNoise(bytes: Buffer, isBroken: boolean): void;
}

const byteOf = (character: string): number => character.charCodeAt(0);
const OPEN = byteOf("{");
const CLOSE = byteOf("}");
const QUOTE = byteOf('"');
const BACKSLASH = byteOf("\\");
const NEWLINE = byteOf("\n");

const SPACE = 1;
const TOKEN = 2;
/** For each byte, what it is in JSON outside a string: white space, part of a token, or 0 for neither. */
const KINDS = new Uint8Array(256);
for (const character of " \t\r\n") KINDS[byteOf(character)] = SPACE;
for (const character of '{}[]:,"0123456789+-.eEtruefalsenullNaNInfinity') KINDS[byteOf(character)] = TOKEN;

const OBJECT_START = Buffer.from('{"');

/**
 * Finds JSON objects in a stream of bytes by their braces, not by lines. That one rule copes with banners, prompts
 * without a newline, Content-Length headers, batches and pretty-printing. Any split of the bytes gives the same objects.
 */
export class Scanner {
  readonly #events: ScannerEvents;
  /** The open object's bytes from earlier chunks. */
  #held: Buffer[] = [];
  #depth = 0;
  #awaitsFirstKey = false;
  #inString = false;
  #isEscaped = false;
  /** The last three bytes of the previous chunks. */
  #before: number[] = [0, 0, 0];

  constructor(events: ScannerEvents) {
    this.#events = events;
  }

  get isBetweenObjects(): boolean {
    return this.#depth === 0;
  }

  push(chunk: Buffer): void {
    let at = 0;
    while (at < chunk.length) {
      const start = this.#depth > 0 ? at : chunk.indexOf(OPEN, at);
      if (start !== at) this.#events.onNoise(chunk.subarray(at, start < 0 ? undefined : start), false);
      if (start < 0) break;
      at = this.#scanObject(chunk, start);
    }
    this.#before = [...this.#before, ...chunk.subarray(-3)].slice(-3);
  }

  /** Stands for a whole line with one object on it, which the caller has read itself. */
  passLine(): void {
    this.#before = [0, CLOSE, NEWLINE];
  }

  /** An object that is still open is noise after all. */
  end(): void {
    if (this.#depth > 0) this.#events.onNoise(this.#take(Buffer.alloc(0)), !this.#awaitsFirstKey);
  }

  /** Returns where to go on. */
  #scanObject(chunk: Buffer, start: number): number {
    const byteAt = (at: number): number | undefined => (at >= 0 ? chunk[at] : this.#before[3 + at]);
    let at = start;
    if (this.#depth === 0) {
      this.#depth = 1;
      this.#awaitsFirstKey = true;
      at++;
    }
    for (; at < chunk.length; at++) {
      if (this.#inString) {
        at = this.#skipString(chunk, at);
        if (chunk[at] === NEWLINE) return this.#dropAsNoise(chunk, start, at);
        continue;
      }
      const byte = chunk[at] as number;
      if (KINDS[byte] === SPACE) continue;
      if (this.#awaitsFirstKey && byte !== QUOTE) return this.#dropAsNoise(chunk, start, at);
      if (KINDS[byte] !== TOKEN) {
        // An unclosed quote in noise swallows the `{"` of the message that follows it.
        const swallowedStart = byteAt(at - 1) === QUOTE && byteAt(at - 2) === OPEN;
        this.#dropAsNoise(chunk, start, at);
        return swallowedStart ? this.#restart(at) : at;
      }
      if (byte === QUOTE) {
        const beginsLine = !this.#awaitsFirstKey && byteAt(at - 1) === OPEN && byteAt(at - 2) === NEWLINE;
        if (beginsLine && !this.#isWrappedReply(chunk, start, byteAt(at - 3))) {
          this.#dropAsNoise(chunk, start, at);
          return this.#restart(at + 1);
        }
        this.#awaitsFirstKey = false;
        this.#inString = true;
      } else if (byte === OPEN) {
        this.#depth++;
      } else if (byte === CLOSE) {
        this.#depth--;
        if (this.#depth > 0) continue;
        this.#events.onObject(this.#take(chunk.subarray(start, at + 1)));
        return at + 1;
      }
    }
    this.#held.push(chunk.subarray(start));
    return chunk.length;
  }

  /** Returns the place of the closing quote or of a newline, or else the chunk's end. */
  #skipString(chunk: Buffer, from: number): number {
    let isEscaped = this.#isEscaped;
    let at = from;
    for (; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === NEWLINE) break;
      if (isEscaped) isEscaped = false;
      else if (byte === BACKSLASH) isEscaped = true;
      else if (byte === QUOTE) {
        this.#inString = false;
        break;
      }
    }
    this.#isEscaped = isEscaped;
    return at;
  }

  /** `{"` at the start of a line begins a new message, unless a reply breaks its own lines there. */
  #isWrappedReply(chunk: Buffer, start: number, lineEnd: number | undefined): boolean {
    if (![..."[,:"].map(byteOf).includes(lineEnd ?? 0)) return false;
    const head = Buffer.concat([...this.#held.slice(0, 64), chunk.subarray(start)], 64).toString("latin1");
    return /^\{[^\n]*"result"/.test(head);
  }

  #dropAsNoise(chunk: Buffer, start: number, at: number): number {
    const isBroken = !this.#awaitsFirstKey;
    this.#events.onNoise(this.#take(chunk.subarray(start, at)), isBroken);
    return at;
  }

  /** Goes on as if the `{"` of a new object had just been read. */
  #restart(at: number): number {
    this.#held = [OBJECT_START];
    this.#depth = 1;
    this.#inString = true;
    return at;
  }

  #take(last: Buffer): Buffer {
    const bytes = this.#held.length === 0 ? last : Buffer.concat([...this.#held, last]);
    this.#held = [];
    this.#depth = 0;
    this.#awaitsFirstKey = false;
    this.#inString = false;
    this.#isEscaped = false;
    return bytes;
  }
}
