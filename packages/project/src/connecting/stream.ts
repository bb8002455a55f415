import { type ServerEntries, type ServerResult, streamInventory } from "@mcp-rollcall/core";
import type { ListOptions } from "../options.js";
import { withDefaults } from "./defaults.js";
import { deduplicate } from "./duplicates.js";
import { withAliases } from "./list.js";

export async function* streamEntries(entries: ServerEntries, options: ListOptions): AsyncGenerator<ServerResult, void> {
  const { distinct, aliases } = deduplicate(entries, options);
  for await (const finished of streamInventory(distinct, withDefaults({ ...options, onServer: undefined }))) {
    for (const result of withAliases(finished, aliases)) {
      options.onServer?.({ ...result });
      yield result;
    }
  }
}
