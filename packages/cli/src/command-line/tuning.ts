import { readFileSync } from "node:fs";
import { DEFAULT_CONCURRENCY, type ServerEntries } from "@mcp-rollcall/core";
import type { ListOptions } from "../library/list.js";

/** More in flight than this costs more in garbage collection than it saves in waiting. */
const ROOMY_REMOTE = 512;
const ROOMY_FILES = 2048;

/** Zero where the system does not tell. */
function openFileLimit(): number {
  try {
    return Number(/Max open files +(\d+)/.exec(readFileSync("/proc/self/limits", "latin1"))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** Choices that concern the whole process, and so belong to the command and never to the library. */
export function tuneFor(entries: ServerEntries, options: ListOptions): void {
  const remote = Object.values(entries).filter(({ url }) => url).length;
  // A short run never earns back the optimising of undici's parser, nor helper threads for brief collections.
  if (remote > 0) process.getBuiltinModule("node:v8").setFlagsFromString("--liftoff-only --no-parallel-scavenge");
  if (remote > DEFAULT_CONCURRENCY.remote && openFileLimit() >= ROOMY_FILES)
    options.concurrency ??= { remote: ROOMY_REMOTE };
}
