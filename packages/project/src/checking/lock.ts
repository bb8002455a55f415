import { isDeepStrictEqual } from "node:util";
import { createLockfile, diffInventories, formatLockfile, type Lockfile, parseLockfile } from "@mcp-rollcall/audit";
import { ConfigError, editFile } from "@mcp-rollcall/config";
import type { Finding, Inventory } from "@mcp-rollcall/core";
import { declaredCapabilities } from "@mcp-rollcall/core/internal";
import { listEntries } from "../connecting/list.js";
import { ProjectError } from "../error.js";
import { type ListOptions, pathIn } from "../options.js";
import type { ProjectState } from "../state.js";
import { failuresOf } from "./failures.js";
import { asLocked, type LockfileOptions, lockfilePath, readLockfileIfPresent } from "./lockfile.js";

export interface LockConfigOptions extends ListOptions, LockfileOptions {
  /** The config holds only some of the locked servers, so the others keep their entries. */
  isPartial?: boolean;
}

export interface LockResult {
  file: string;
  /** False if the file already said this. */
  isWritten: boolean;
  /** How the new lockfile differs from the earlier one. */
  changes: Finding[];
  inventory: Inventory;
}

export interface LockReport extends LockResult {
  /** A server that failed keeps its earlier entry, if it has one. */
  failures: Finding[];
}

/** Lists the servers and writes the lockfile. A damaged or newer lockfile is refused before anything starts. */
export async function lock(state: ProjectState, options: LockConfigOptions): Promise<LockReport> {
  const [config, other] = state.configs;
  if (other) throw new ProjectError("several-configs", "A lockfile needs a single target");
  const file = lockfilePath(config?.file, options);
  if (file === undefined)
    throw new ProjectError("no-lockfile", "Name the lockfile", "This target has no folder to put it in.");
  const path = pathIn(options, file);

  const earlier = readLockfileIfPresent(path);
  const entries = Object.entries(state.entries).map(([name, entry]) => [name, asLocked(name, entry, earlier)] as const);
  const clientCapabilities = options.clientCapabilities && declaredCapabilities(options.clientCapabilities);
  const inventory = await listEntries(Object.fromEntries(entries), { ...options, clientCapabilities });

  const isPartial = options.isPartial ?? state.isPartial;
  let changes: Finding[] = [];
  const textAfter = (previous: Lockfile | undefined): string | undefined => {
    const lockfile = createLockfile(inventory, { previous, clientCapabilities, isPartial });
    changes = previous ? diffInventories(previous, lockfile) : [];
    const text = formatLockfile(lockfile);
    if (!previous) return text;
    if (formatLockfile(previous) === text) return undefined;
    requireNoConflict(path, { earlier, current: previous, next: parseLockfile(text, path) });
    return text;
  };

  // Another run may have locked other servers meanwhile, so the file is read again, under its lock.
  const change = (): string | undefined => textAfter(readLockfileIfPresent(path));
  // With nothing to write, the file may be in a folder where no lock can be made.
  const isUpToDate = earlier !== undefined && change() === undefined;
  const isWritten = !isUpToDate && (await editFile(path, change, { signal: options.signal }));
  return { file, isWritten, changes, inventory, failures: failuresOf(inventory) };
}

interface Versions {
  earlier: Lockfile | undefined;
  current: Lockfile;
  next: Lockfile;
}

/** Refuses to overwrite what someone else recorded for a server while this run was listing. */
function requireNoConflict(file: string, { earlier, current, next }: Versions): void {
  for (const [name, entry] of Object.entries(current.servers)) {
    if (isDeepStrictEqual(entry, earlier?.servers[name]) || isDeepStrictEqual(entry, next.servers[name])) continue;
    throw new ConfigError(`The entry of ${name} has changed since it was read, so the file is left as it is`, {
      file,
      hint: "Look at the change, and lock again.",
    });
  }
}
