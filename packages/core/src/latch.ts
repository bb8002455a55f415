import type { Connection } from "./transport.js";

/** As much of an `AbortSignal` as waiting needs. Its listeners get no event. */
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
    for (const listener of this.#listeners ?? []) {
      try {
        listener();
      } catch (error) {
        // As with a real signal, it is uncaught, and the other listeners still hear.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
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

  /** The `signal` for this method of a connection. */
  signalFor(connection: Connection, method: "send" | "close"): AbortSignal {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- only its identity is used
    return watchers.has(connection[method]) ? (this as AbortWatch as AbortSignal) : this.signal;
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

const watchers = new WeakSet<object>();

/**
 * Lets core give this `send` or `close` an `AbortWatch` as its `signal`. It holds for the very function, so whatever
 * wraps that still gets a real signal.
 */
export function acceptWatch(method: Connection["send" | "close"]): void {
  watchers.add(method);
}
