import type { ServerEntries } from "@mcp-rollcall/core";

/**
 * A short run never earns back the optimising of undici's parser, nor helper threads for brief collections. The flags
 * concern the whole process, so they belong to the command and never to the library.
 */
export function tuneFor(entries: ServerEntries): void {
  if (!Object.values(entries).some(({ url }) => url)) return;
  process.getBuiltinModule("node:v8").setFlagsFromString("--liftoff-only --no-parallel-scavenge");
}
