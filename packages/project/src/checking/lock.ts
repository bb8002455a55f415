import { createLockfile, diffInventories, formatLockfile } from "@mcp-rollcall/audit";
import { replaceFile } from "@mcp-rollcall/config";
import type { Finding, Inventory } from "@mcp-rollcall/core";
import { declaredCapabilities } from "@mcp-rollcall/core/internal";
import { listEntries } from "../connecting/list.js";
import { ProjectError } from "../error.js";
import { type ListOptions, pathIn } from "../options.js";
import type { ProjectState } from "../state.js";
import { failuresOf } from "./findings.js";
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

  // Another run may have locked other servers meanwhile, so the file is read again.
  const previous = readLockfileIfPresent(path);
  const isPartial = options.isPartial ?? state.isPartial;
  const lockfile = createLockfile(inventory, { previous, clientCapabilities, isPartial });
  const text = formatLockfile(lockfile);
  const isWritten = !previous || formatLockfile(previous) !== text;
  if (isWritten) replaceFile(path, text);
  const changes = previous ? diffInventories(previous, lockfile) : [];
  return { file, isWritten, changes, inventory, failures: failuresOf(inventory) };
}
