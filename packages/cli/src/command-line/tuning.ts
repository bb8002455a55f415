// V8's flags concern the whole process, so they belong to the command and never to the library.
import type { ServerEntries } from "@mcp-rollcall/core";

const setFlags = (flags: string): void => process.getBuiltinModule("node:v8").setFlagsFromString(flags);

/** A short run never earns back the optimising of undici's parser. */
export function tuneFor(entries: ServerEntries): void {
  if (Object.values(entries).some(({ url }) => url)) setFlags("--liftoff-only");
}

/** V8 would let garbage reach three times what is in use, and a long stream has the time to get there. */
export function tuneForStreaming(): void {
  setFlags("--heap-growing-percent=50");
}
