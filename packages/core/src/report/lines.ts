/** A prompt has no newline, and must be seen all the same. */
const FLUSH_MS = 100;
const MAX_LINE_LENGTH = 65_536;

/** Hands text on in whole lines, so that no secret is split across two pieces and escapes masking. */
export class LineBuffer {
  readonly #onLine: (line: string) => void;
  #rest = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  push(text: string): void {
    const lines = (this.#rest + text).split(/\r?\n/);
    this.#rest = lines.pop() ?? "";
    for (const line of lines) this.#onLine(line);
    clearTimeout(this.#timer);
    if (this.#rest.length > MAX_LINE_LENGTH) this.flush();
    else if (this.#rest) this.#timer = setTimeout(() => this.flush(), FLUSH_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    if (this.#rest) this.#onLine(this.#rest);
    this.#rest = "";
  }
}
