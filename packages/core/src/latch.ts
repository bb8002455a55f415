/** As much of an `AbortSignal` as waiting needs. */
export interface AbortWatch {
  readonly aborted: boolean;
  readonly reason: unknown;
  throwIfAborted(): void;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/**
 * An abort that makes its `AbortSignal` only if someone asks. On Node 20 no two signals share a shape, so one for each
 * of thousands of servers slows all the code that touches them.
 */
export class Latch implements AbortWatch {
  aborted = false;
  reason: unknown;
  #listeners: Set<() => void> | undefined;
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
    this.#listeners?.forEach((listener) => listener());
    this.#listeners = undefined;
    this.#controller?.abort(reason);
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.reason;
  }

  addEventListener(_: "abort", listener: () => void): void {
    if (!this.aborted) (this.#listeners ??= new Set()).add(listener);
  }

  removeEventListener(_: "abort", listener: () => void): void {
    this.#listeners?.delete(listener);
  }

  /** The members with a `signal` beside them. */
  attachTo<Members extends object>(members: Members): Members & { readonly signal: AbortSignal } {
    Object.defineProperty(members, OWNER, { value: this, configurable: true });
    return Object.defineProperty(members, "signal", SIGNAL) as Members & { signal: AbortSignal };
  }
}

/** Not enumerable, so that a copy which is given another signal does not answer to this one. */
const OWNER = Symbol("latch");
/** One getter for all: with one each, no two of these objects would share a shape. */
const SIGNAL = {
  enumerable: true,
  configurable: true,
  get(this: { [OWNER]: Latch }): AbortSignal {
    return this[OWNER].signal;
  },
  set(this: object, signal: AbortSignal): void {
    Object.defineProperties(this, {
      signal: { value: signal, writable: true, enumerable: true },
      [OWNER]: { value: signal },
    });
  },
};

/** Stands for the `signal` of what core handed to a transport, without the cost of making one. */
export function watchOf(holder: { readonly signal: AbortSignal }): AbortWatch {
  return Object.hasOwn(holder, OWNER) ? (holder as unknown as { [OWNER]: AbortWatch })[OWNER] : holder.signal;
}
