import type { ServerEntries } from "../entry.js";
import { listEachServer } from "./inventory.js";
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
  /** Finished servers. Each keeps its place in the schedule until it is released. */
  const finished: { result: ServerResult; release: () => void }[] = [];
  const controller = new AbortController();
  let wakeConsumer = (): void => {};
  let isOver = false;

  const stop = (): void => {
    controller.abort(signal?.reason);
    for (const { release } of finished.splice(0)) release();
  };
  const deliver = async (result: ServerResult): Promise<void> => {
    if (controller.signal.aborted) return;
    await new Promise<void>((release) => {
      finished.push({ result, release });
      wakeConsumer();
    });
  };
  const markOver = (): void => {
    isOver = true;
    wakeConsumer();
  };

  signal?.addEventListener("abort", stop);
  const listing = listEachServer(entries, { ...options, signal: controller.signal }, deliver);
  const ended = listing.then(markOver, markOver);
  try {
    while (!isOver) {
      const next = finished.shift();
      if (next) {
        next.release();
        yield next.result;
      } else {
        await new Promise<void>((resolve) => {
          wakeConsumer = resolve;
        });
      }
    }
    await listing;
  } finally {
    signal?.removeEventListener("abort", stop);
    if (!isOver) stop();
    await ended;
  }
}
