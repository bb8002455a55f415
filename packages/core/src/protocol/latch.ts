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
    return Object.defineProperty(members, "signal", { get: () => this.signal, enumerable: true }) as Members & {
      signal: AbortSignal;
    };
  }
}
