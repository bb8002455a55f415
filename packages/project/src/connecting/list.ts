import {
  type Inventory,
  RollcallError,
  type ServerEntries,
  type ServerEntry,
  type ServerResult,
  streamInventory,
  takeInventory,
  type Tool,
} from "@mcp-rollcall/core";
import { toInventory } from "@mcp-rollcall/core/internal";
import type { ListOptions } from "../options.js";
import { withDefaults } from "./defaults.js";
import { deduplicate } from "./duplicates.js";

function withAliases(result: ServerResult, aliases: Map<string, string[]>): ServerResult[] {
  const names = aliases.get(result.name) ?? [];
  return [result, ...names.map((name) => ({ ...result, name }))];
}

export async function listEntries(entries: ServerEntries, options: ListOptions): Promise<Inventory> {
  const { distinct, aliases } = deduplicate(entries, options);
  const results = new Map<string, ServerResult>();
  const onServer = (finished: ServerResult): void => {
    for (const result of withAliases(finished, aliases)) {
      results.set(result.name, result);
      options.onServer?.({ ...result });
    }
  };
  await takeInventory(distinct, withDefaults({ ...options, onServer }));
  const inOrder = Object.keys(entries).flatMap((name) => results.get(name) ?? []);
  return toInventory(inOrder, options);
}

export async function* streamEntries(entries: ServerEntries, options: ListOptions): AsyncGenerator<ServerResult, void> {
  const { distinct, aliases } = deduplicate(entries, options);
  for await (const finished of streamInventory(distinct, withDefaults({ ...options, onServer: undefined }))) {
    for (const result of withAliases(finished, aliases)) {
      options.onServer?.({ ...result });
      yield result;
    }
  }
}

/** One server's tools. Its failure is thrown, with `prefix` before the message. */
export async function toolsOf(name: string, entry: ServerEntry, options: ListOptions, prefix: string): Promise<Tool[]> {
  const { tools, servers } = await listEntries({ [name]: entry }, options);
  const error = servers[name]?.error;
  if (error) throw new RollcallError(error.code, `${prefix}: ${error.message}`, error);
  return tools[name] ?? [];
}
