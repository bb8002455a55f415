import {
  type Inventory,
  RollcallError,
  type ServerEntries,
  type ServerEntry,
  type ServerResult,
  takeInventory,
  type Tool,
} from "@mcp-rollcall/core";
import { toInventory } from "@mcp-rollcall/core/internal";
import type { ListOptions } from "../options.js";
import { withDefaults } from "./defaults.js";
import { deduplicate } from "./duplicates.js";

export function withAliases(result: ServerResult, aliases: Map<string, string[]>): ServerResult[] {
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

/** One server's tools. Its failure is thrown, with `prefix` before the message. */
export async function toolsOf(name: string, entry: ServerEntry, options: ListOptions, prefix: string): Promise<Tool[]> {
  const { tools, servers } = await listEntries({ [name]: entry }, options);
  const error = servers[name]?.error;
  if (error) throw new RollcallError(error.code, `${prefix}: ${error.message}`, error);
  return tools[name] ?? [];
}
