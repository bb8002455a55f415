import { isDeepStrictEqual } from "node:util";
import { createLockfile, diffLockfiles, formatLockfile, type Lockfile, parseLockfile } from "@mcp-rollcall/audit";
import { ConfigError, editFile } from "@mcp-rollcall/config";
import type { Finding, Inventory } from "@mcp-rollcall/core";
import { declaredCapabilities, nearest, preview } from "@mcp-rollcall/core/internal";
import { listEntries } from "../connecting/list.js";
import { ProjectError } from "../error.js";
import { type ListOptions, pathIn } from "../options.js";
import type { ProjectState } from "../state.js";
import { changesBetween, type LockChange, withChanges } from "./changes.js";
import { failuresOf } from "./failures.js";
import { asLocked, includedBy, type LockfileOptions, lockfilePath, readLockfileIfPresent } from "./lockfile.js";
import { sourcesOf } from "./sources.js";

export interface LockConfigOptions extends ListOptions, LockfileOptions {
  /** The config holds only some of the locked servers, so the others keep their entries. */
  isPartial?: boolean;
  /** Accept only the changes of these tools. The project must have a single server, which is locked already. */
  tools?: readonly string[];
  /** Asked for each change in turn, whether to accept it. Nothing is written before the last answer. */
  review?: (change: LockChange, progress: { position: number; total: number }) => boolean | Promise<boolean>;
}

const NOTHING_LOCKED: Lockfile = { lockfileVersion: 1, servers: {} };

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
  const target = options.tools && onlyLockedServer(state, earlier);
  const include = includedBy([earlier], options.include);
  const entries = Object.entries(state.entries).map(([name, entry]) => [name, asLocked(name, entry, earlier)] as const);
  const clientCapabilities = options.clientCapabilities && declaredCapabilities(options.clientCapabilities);
  const inventory = await listEntries(Object.fromEntries(entries), { ...options, include, clientCapabilities });

  const isPartial = options.isPartial ?? state.isPartial;
  const snapshot = { ...inventory, sources: sourcesOf(state.entries, inventory) };
  const withEverything = (previous: Lockfile | undefined): Lockfile =>
    createLockfile(snapshot, { previous, clientCapabilities, isPartial });
  if (target !== undefined) requireTools(options.tools ?? [], target, earlier, inventory);
  const isSelective = options.tools !== undefined || options.review !== undefined;
  const accepted =
    isSelective && (await choose(changesBetween(earlier ?? NOTHING_LOCKED, withEverything(earlier)), target, options));

  let changes: Finding[] = [];
  const textAfter = (previous: Lockfile | undefined): string | undefined => {
    const whole = withEverything(previous);
    const lockfile = accepted ? withChanges(previous ?? NOTHING_LOCKED, whole, accepted) : whole;
    changes = previous ? diffLockfiles(previous, lockfile) : [];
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

function onlyLockedServer({ entries }: ProjectState, lockfile: Lockfile | undefined): string {
  const [server, other] = Object.keys(entries);
  if (server === undefined || other !== undefined) {
    throw new ProjectError("several-servers", "Accepting a tool needs a single server", "Name its server.");
  }
  if (!lockfile || !Object.hasOwn(lockfile.servers, server)) {
    throw new ProjectError(
      "unknown-server",
      `The lockfile has no server named ${server}`,
      "Lock the whole server first.",
    );
  }
  return server;
}

function requireTools(
  names: readonly string[],
  server: string,
  lockfile: Lockfile | undefined,
  inventory: Inventory,
): void {
  if (inventory.status[server] === "disabled") throw new ProjectError("server-disabled", `${server} is disabled`);
  // The failure is the answer: which tools the server has is not known.
  if (inventory.status[server] === "failed") return;
  const known = [...(lockfile?.servers[server]?.tools ?? []), ...(inventory.tools[server] ?? [])].map(
    ({ name }) => name,
  );
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const near = nearest(unknown, known);
  throw new ProjectError(
    "unknown-name",
    `${server} has no tool named ${preview(unknown)}`,
    near && `Did you mean ${preview(near)}?`,
  );
}

async function choose(
  all: LockChange[],
  target: string | undefined,
  { tools, review }: LockConfigOptions,
): Promise<LockChange[]> {
  const isNamed = ({ server, tool, formerName }: LockChange): boolean =>
    !tools || (server === target && tools.some((name) => name === tool || name === formerName));
  const candidates = all.filter(isNamed);
  if (!review) return candidates;
  const accepted = candidates.filter(({ findings }) => findings.length === 0);
  const questions = candidates.filter(({ findings }) => findings.length > 0);
  for (const [index, change] of questions.entries()) {
    if (await review(change, { position: index + 1, total: questions.length })) accepted.push(change);
  }
  return accepted;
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
