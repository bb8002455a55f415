/** An AbortController whose signal is made only if someone asks. Signals are costly, and most are never looked at. */
export class Latch {
  aborted = false;
  reason: unknown;
  #controller: AbortController | undefined;

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.aborted) this.#controller.abort(this.reason);
    }
    return this.#controller.signal;
  }

  abort(reason: unknown): void {
    if (this.aborted) return;
    this.aborted = true;
    this.reason = reason;
    this.#controller?.abort(reason);
  }

  /** The members with a `signal` beside them. */
  attachTo<Members extends object>(members: Members): Members & { readonly signal: AbortSignal } {
    Object.defineProperty(members, OWNER, { value: this });
    return Object.defineProperty(members, "signal", SIGNAL) as Members & { signal: AbortSignal };
  }
}

const OWNER = Symbol("latch");
/** One getter for all: with one each, no two of these objects would share a shape. */
const SIGNAL = {
  enumerable: true,
  get(this: { [OWNER]: Latch }): AbortSignal {
    return this[OWNER].signal;
  },
};
