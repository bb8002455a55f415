import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as audit from "@mcp-rollcall/audit";
import { readConfig, readText, replaceFile } from "@mcp-rollcall/config";
import type { Finding, Inventory, ServerEntries } from "@mcp-rollcall/core";
import { declaredCapabilities } from "@mcp-rollcall/core/internal";
import { listMcpTools, type ListOptions } from "./list.js";

export interface LockResult {
  file: string;
  /** False if the file already said this. */
  isWritten: boolean;
  /** How the new lockfile differs from the earlier one. */
  changes: Finding[];
  inventory: Inventory;
}

export interface LockConfigOptions extends ListOptions {
  /** By default, beside the config. */
  lockfile?: string;
  /** The config holds only some of the locked servers, so the others keep their entries. */
  isPartial?: boolean;
}

export const lockfileBeside = (config: string | undefined): string | undefined =>
  config && join(dirname(config), audit.LOCKFILE_NAME);

export function readLockfile(file: string, { isRequired = false } = {}): audit.Lockfile | undefined {
  return isRequired || existsSync(file) ? audit.parseLockfile(readText(file), file) : undefined;
}

/** Has each server see the capabilities that it was locked with, so that it shows the same tools. */
export function adoptCapabilities(entries: ServerEntries, lockfile: audit.Lockfile | undefined): void {
  const locked = new Map(Object.entries(lockfile?.servers ?? {}));
  for (const [name, entry] of Object.entries(entries))
    entry.clientCapabilities ??= locked.get(name)?.clientCapabilities;
}

/** Lists a config and writes its lockfile atomically. A damaged or newer lockfile is refused before anything starts. */
export async function lockMcpConfig(input: string | object, options: LockConfigOptions = {}): Promise<LockResult> {
  const config = readConfig(input, options);
  const file = options.lockfile ?? lockfileBeside(config.file) ?? audit.LOCKFILE_NAME;
  adoptCapabilities(config.servers, readLockfile(file));
  const clientCapabilities = options.clientCapabilities && declaredCapabilities(options.clientCapabilities);
  const inventory = await listMcpTools(config.servers, { ...options, clientCapabilities });

  // Read again: another run may have locked other servers meanwhile.
  const previous = readLockfile(file);
  const lockfile = audit.createLockfile(inventory, { previous, clientCapabilities, isPartial: options.isPartial });
  const text = audit.formatLockfile(lockfile);
  const isWritten = !previous || audit.formatLockfile(previous) !== text;
  if (isWritten) replaceFile(file, text);
  return { file, isWritten, changes: previous ? audit.diffInventories(previous, lockfile) : [], inventory };
}
