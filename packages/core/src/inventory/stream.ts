import type { ServerEntries } from "../entry.js";
import { callRoll } from "./inventory.js";
import type { InventoryOptions, ServerResult } from "./types.js";

/**
 * Gives each server as it finishes, and keeps none. A slow consumer holds back the servers that have not started.
 * Leaving the loop early ends those that have, and waits for their cleanup.
 */
export async function* streamInventory(
  entries: ServerEntries,
  options: InventoryOptions,
): AsyncGenerator<ServerResult, void> {
  const { signal } = options;
  signal?.throwIfAborted();
  const waiting: { result: ServerResult; release: () => void }[] = [];
  const roll = new AbortController();
  const stop = (): void => {
    roll.abort(signal?.reason);
    for (const { release } of waiting.splice(0)) release();
  };
  let wake = (): void => {};
  let isOver = false;
  const deliver = (result: ServerResult): Promise<void> | undefined =>
    roll.signal.aborted ? undefined : new Promise((release) => (waiting.push({ result, release }), wake()));

  signal?.addEventListener("abort", stop);
  const calling = callRoll(entries, { ...options, signal: roll.signal }, deliver);
  const ended = calling.catch(() => {}).then(() => ((isOver = true), wake()));
  try {
    while (!isOver) {
      const next = waiting.shift();
      if (next) yield (next.release(), next.result);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
    await calling;
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
    await ended;
  }
}
