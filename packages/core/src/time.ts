import { type AbortWatch, Latch } from "./latch.js";

/** Timers overflow past this and would fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** Settles as `work` does, or rejects with the signal's reason. */
export function unlessAborted<Value>(work: Promise<Value>, signal: AbortWatch): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort);
    const forget = (): void => signal.removeEventListener("abort", abort);
    work.then(
      (value) => (forget(), resolve(value)),
      (error: unknown) => (forget(), reject(error)),
    );
  });
}

/** Whether `work` settled within `ms`, and before the signal aborted. Leaves no timer behind. */
export function settlesWithin(work: Promise<unknown>, ms: number, signal?: AbortWatch): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (settled: boolean): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      resolve(settled);
    };
    const giveUp = (): void => finish(false);
    const settle = (): void => finish(true);
    const timer = setTimeout(giveUp, signal?.aborted ? 0 : Math.min(ms, LONGEST_TIMER));
    signal?.addEventListener("abort", giveUp);
    work.then(settle, settle);
  });
}

/** Rejects with the signal's reason if it aborts first. */
export async function sleep(ms: number, signal?: AbortWatch): Promise<void> {
  await settlesWithin(new Promise(() => {}), ms, signal);
  signal?.throwIfAborted();
}

/** Aborts after `ms`, or with any of its parents. */
export class Deadline extends Latch {
  readonly #ms: number;
  readonly #reason: () => unknown;
  readonly #parents: AbortWatch[];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #holds = 0;
  isDisposed = false;
  /** When it expires, as a `Date.now()` value. */
  at = 0;

  constructor(ms: number, reason: () => unknown, ...parents: (AbortWatch | undefined)[]) {
    super();
    this.#ms = Math.min(ms, LONGEST_TIMER);
    this.#reason = reason;
    this.#parents = parents.filter((parent) => parent !== undefined);
    for (const parent of this.#parents) parent.addEventListener("abort", this.#follow);
    this.#follow();
    this.restart();
  }

  restart(): void {
    clearTimeout(this.#timer);
    if (this.#holds > 0 || this.isDisposed) return;
    this.at = Date.now() + this.#ms;
    this.#timer = setTimeout(() => this.abort(this.#reason()), this.#ms);
  }

  /** Stops the clock while `work` runs, as when a person is being asked, and then starts it afresh. */
  async hold<Value>(work: () => Promise<Value>): Promise<Value> {
    this.#holds++;
    this.restart();
    try {
      return await work();
    } finally {
      this.#holds--;
      this.restart();
    }
  }

  /** Runs `work`, and then drops the timer and the listeners. */
  async bound<Value>(work: (deadline: Deadline) => Promise<Value>): Promise<Value> {
    try {
      return await work(this);
    } finally {
      this.isDisposed = true;
      clearTimeout(this.#timer);
      for (const parent of this.#parents) parent.removeEventListener("abort", this.#follow);
    }
  }

  readonly #follow = (): void => {
    const aborted = this.#parents.find((parent) => parent.aborted);
    if (aborted) this.abort(aborted.reason);
  };
}

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${Number((ms / 1000).toFixed(1))} s`;
}
