import type { Finding } from "@mcp-rollcall/core";
import { inventoryOf, type Lockfile, type Snapshot } from "../lockfile.js";
import { diffInventories, type DiffOptions } from "./diff.js";
import { diffOtherLists } from "./other-lists.js";
import { diffSources } from "./sources.js";

const asSnapshot = (side: Snapshot | Lockfile): Snapshot => ("lockfileVersion" in side ? inventoryOf(side) : side);

/** As `diffInventories`, and it also compares the sources, prompts and resource templates that the older side records. */
export function diffSnapshots(
  older: Snapshot | Lockfile,
  newer: Snapshot | Lockfile,
  options?: DiffOptions,
): Finding[] {
  const before = asSnapshot(older);
  const after = asSnapshot(newer);
  return [...diffSources(before, after), ...diffInventories(before, after, options), ...diffOtherLists(before, after)];
}

/** As `diffSnapshots`, for a newer lockfile that was just made, where a server without a source is known to have none. */
export function diffLockfiles(older: Lockfile, newer: Lockfile): Finding[] {
  const sources = Object.entries(newer.servers).map(([name, { source }]) => [name, source ?? null] as const);
  return diffSnapshots(older, { ...inventoryOf(newer), sources: Object.fromEntries(sources) });
}
