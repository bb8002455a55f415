import type { ServerEntries } from "../entry.js";
import { Latch } from "../latch.js";
import { keysIncluded } from "../listing/others.js";
import { checkOptions } from "../options.js";
import { concurrencyOf, schedule } from "./scheduler.js";
import type { Inventory, InventoryOptions, ServerResult, ServerResultBase } from "./types.js";
import { disabledResult, isDisabled, visit } from "./visit.js";

/**
 * Connects to every enabled server, lists its tools and disconnects. A server's failure is data; only a mistake in
 * the options or an abort rejects. When the promise settles, nothing that it started still runs.
 */
export async function takeInventory(entries: ServerEntries, options: InventoryOptions): Promise<Inventory> {
  const results = new Map<string, ServerResult>();
  const names = Object.keys(entries);
  await callRoll(entries, options, (result) => void results.set(result.name, result));
  return toInventory(
    names.flatMap((name) => results.get(name) ?? []),
    options,
  );
}

export function toInventory(
  results: readonly ServerResultBase[],
  { include }: Pick<InventoryOptions, "include"> = {},
): Inventory {
  const byName = <Value>(pick: (result: ServerResultBase) => Value | undefined): Record<string, Value> =>
    Object.fromEntries(
      results.filter((result) => pick(result) !== undefined).map((result) => [result.name, pick(result) as Value]),
    );
  return {
    tools: byName(({ tools }) => tools),
    status: byName(({ status }) => status),
    servers: byName(({ server }) => server),
    ...Object.fromEntries(keysIncluded(include).map((key) => [key, byName((result) => result[key])])),
  };
}

/** Hands over each result as it is ready. A server keeps its place in the schedule until `deliver` has settled. */
export async function callRoll(
  entries: ServerEntries,
  options: InventoryOptions,
  deliver: (result: ServerResult) => void | Promise<void>,
): Promise<void> {
  checkOptions(options);
  const concurrency = concurrencyOf(options.concurrency);
  const { signal, onServer } = options;
  signal?.throwIfAborted();

  // One listener on the caller's signal, however many servers there are.
  const roll = new Latch();
  const onAbort = (): void => roll.abort(signal?.reason);
  const report = (result: ServerResult): void | Promise<void> => (onServer?.(result), deliver(result));
  const jobs = Object.entries(entries).map(([name, entry]) => ({ name, entry }));

  signal?.addEventListener("abort", onAbort);
  try {
    for (const { name, entry } of jobs) if (isDisabled(entry)) await report(disabledResult(name, entry));
    const enabled = jobs.filter(({ entry }) => !isDisabled(entry));
    await schedule(enabled, concurrency, roll, async ({ name, entry }) => {
      try {
        await report(await visit(name, entry, options, roll));
      } catch (error) {
        roll.abort(error);
      }
    });
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
  roll.throwIfAborted();
}
