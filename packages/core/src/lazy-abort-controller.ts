/**
 * An `AbortController` that makes its signal only when someone reads it. On Node 20 a signal is costly to make and to
 * abort, which shows when thousands of servers are listed, and most connections never need theirs.
 */
export class LazyAbortController {
  /** The reason, once it has aborted. */
  reason: Error | undefined;
  #controller: AbortController | undefined;

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.reason) this.#controller.abort(this.reason);
    return this.#controller.signal;
  }

  /** `{ signal }`, for code that may never read it. It can be spread and destructured like any other object. */
  asOptions(): { readonly signal: AbortSignal } {
    const getSignal = (): AbortSignal => this.signal;
    return {
      get signal() {
        return getSignal();
      },
    };
  }

  abort(reason: Error): void {
    this.reason ??= reason;
    this.#controller?.abort(this.reason);
  }
}
