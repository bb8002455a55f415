import { parseMcpConfig } from "@mcp-rollcall/config";
import {
  type Inventory,
  type InventoryOptions,
  type ServerEntries,
  type ServerResult,
  streamInventory,
  takeInventory,
} from "@mcp-rollcall/core";
import { toInventory } from "@mcp-rollcall/core/internal";
import { type CommonOptions, withDefaults } from "./defaults.js";
import { groupTwins } from "./twins.js";

export type ListOptions = CommonOptions & Partial<InventoryOptions>;

/**
 * Connects to every enabled server of a config (a path, or an object, parsed or not), lists its tools and disconnects.
 * A server's failure is data. Only an unreadable config or an abort rejects, and nothing still runs when it settles.
 */
export async function listMcpTools(config: string | object, options: ListOptions = {}): Promise<Inventory> {
  return listEntries(entriesOf(config, options), options);
}

/** For entries that are known to be parsed. */
export async function listEntries(entries: ServerEntries, options: ListOptions): Promise<Inventory> {
  const { distinct, twins } = groupTwins(entries, options);
  const results = new Map<string, ServerResult>();
  const onServer = (result: ServerResult): void => {
    for (const name of [result.name, ...(twins.get(result.name) ?? [])]) {
      results.set(name, { ...result, name });
      options.onServer?.({ ...result, name });
    }
  };
  await takeInventory(distinct, withDefaults({ ...options, onServer }));
  return toInventory(
    Object.keys(entries).flatMap((name) => results.get(name) ?? []),
    options,
  );
}

/** As `listMcpTools`, but it gives each server as it finishes and keeps none. Leaving the loop ends all that runs. */
export async function* streamMcpTools(
  config: string | object,
  options: ListOptions = {},
): AsyncGenerator<ServerResult, void> {
  yield* streamEntries(entriesOf(config, options), options);
}

export async function* streamEntries(entries: ServerEntries, options: ListOptions): AsyncGenerator<ServerResult, void> {
  const { distinct, twins } = groupTwins(entries, options);
  for await (const result of streamInventory(distinct, withDefaults({ ...options, onServer: undefined }))) {
    for (const name of [result.name, ...(twins.get(result.name) ?? [])]) {
      options.onServer?.({ ...result, name });
      yield { ...result, name };
    }
  }
}

function entriesOf(config: string | object, { host }: ListOptions): ServerEntries {
  return parseMcpConfig(config, { host: typeof config === "string" ? host : undefined });
}
