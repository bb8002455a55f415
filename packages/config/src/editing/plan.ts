import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { ServerEntry } from "@mcp-rollcall/core";
import { reasonOf } from "@mcp-rollcall/files";
import { type ChangedLine, changedLines } from "../allowlists/changed-lines.js";
import type { ContextOptions } from "../context.js";
import { ConfigError } from "../error.js";
import { maskedVersions } from "./masked-lines.js";
import { parseMcpConfig } from "../reading/config.js";
import { editFile, type EditOptions } from "../replace-file.js";
import { readBytes } from "../syntax/read-file.js";
import { type KeyPath, valueAt } from "../syntax/syntax.js";
import { isSame, type KeyEdit, type Version, versionOf, withEdits } from "./checked-edit.js";

export type { KeyEdit };

/** What would change, with secrets masked. It is safe to print. */
export interface EditPlan {
  changes: { file: string; isNew: boolean; lines: ChangedLine[] }[];
  notes: string[];
}

export interface PlanEditsOptions extends ContextOptions {
  notes?: string[];
  /** Files that only their owner may read, if they have to be made. */
  privateFiles?: string[];
  /** Gets each edited file's new content, and throws to refuse the plan. */
  verify?: (contents: Map<string, Uint8Array>) => void;
}

interface FileWork {
  before: Version;
  after: Version;
  edits: KeyEdit[];
  isPrivate: boolean;
}

/** The unmasked work behind each change. A plan is printed, so it cannot hold that itself. */
const works = new WeakMap<EditPlan["changes"][number], FileWork>();

/** Works out the edits, in their order, and keeps every other byte of each file. Writes nothing. */
export function planEdits(edits: KeyEdit[], options: PlanEditsOptions = {}): EditPlan {
  const absolute = (file: string): string => resolve(options.cwd ?? ".", file);
  const changes: EditPlan["changes"] = [];
  const contents = new Map<string, Uint8Array>();
  for (const file of new Set(edits.map((edit) => absolute(edit.file)))) {
    const own = edits.filter((edit) => absolute(edit.file) === file).map(asJson);
    const isNew = !existsSync(file);
    const before = versionOf(file, isNew ? undefined : readBytes(file));
    const after = withEdits(before, own);
    if (!isNew || after !== before) contents.set(file, after.bytes);
    if (after.text === before.text) continue;
    const servers = [...serversIn(before, options), ...serversIn(after, options)];
    const lines = changedLines(...maskedVersions(before, after, Object.fromEntries(servers.entries())));
    const change = { file, isNew, lines };
    const isPrivate = options.privateFiles?.map(absolute).includes(file) ?? false;
    works.set(change, { before, after, edits: own, isPrivate });
    changes.push(change);
  }
  options.verify?.(contents);
  return { changes, notes: [...(options.notes ?? [])] };
}

/**
 * Makes a plan's edits in each file as it is now, so that changes elsewhere in it are kept. Refuses if a key that the
 * plan touches has changed. Resolves with the files that were written.
 */
export async function applyEdits(plan: EditPlan, { signal }: Pick<EditOptions, "signal"> = {}): Promise<string[]> {
  signal?.throwIfAborted();
  // Every file is checked before the first is written.
  const checked = plan.changes.map((change) => {
    const work = works.get(change);
    if (!work) throw new ConfigError("A copy of a plan cannot be applied. Make the plan again", { file: change.file });
    rebase(work, existsSync(change.file) ? readBytes(change.file) : undefined);
    return work;
  });
  const written: string[] = [];
  for (const work of checked) {
    const { file } = work.before;
    const isNew = !existsSync(file);
    if (isNew) makeFolderOf(file);
    const mode = isNew && work.isPrivate ? 0o600 : undefined;
    if (await editFile(file, (current) => rebase(work, current), { signal, mode })) written.push(file);
  }
  return written;
}

/** Drops the keys of a value that are `undefined`, and detaches it from the caller's. */
function asJson({ path, value, ...rest }: KeyEdit): KeyEdit {
  const copy: unknown = value === undefined ? undefined : JSON.parse(JSON.stringify(value));
  return { ...rest, path: [...path], value: copy };
}

/** A file of settings may hold no servers. Its secrets are then known by their keys alone. */
function serversIn({ file, bytes }: Version, { cwd, env }: ContextOptions): ServerEntry[] {
  try {
    return Object.values(parseMcpConfig(file, { cwd, env, content: bytes }));
  } catch (error) {
    if (error instanceof ConfigError) return [];
    throw error;
  }
}

function rebase({ before, after, edits }: FileWork, bytes: Uint8Array | undefined): Uint8Array {
  if (Buffer.compare(bytes ?? new Uint8Array(), before.bytes) === 0) return after.bytes;
  const current = versionOf(before.file, bytes);
  const touched = edits.map(({ path }) => guardedPath(path));
  const differingFrom = ({ parsed }: Version): KeyPath | undefined =>
    touched.find((path) => !isSame(valueAt(current.parsed.value, path), valueAt(parsed.value, path)));
  if (!differingFrom(after)) return current.bytes;
  const lostParent = edits
    .map(({ path }) => path.slice(0, -1))
    .find((path) => valueAt(before.parsed.value, path) && !valueAt(current.parsed.value, path));
  const conflict = differingFrom(before) ?? lostParent;
  if (!conflict && bytes) return withEdits(current, edits).bytes;
  throw new ConfigError(`${conflict?.join(".") ?? "The file"} has changed since it was read, so it is left as it is`, {
    file: before.file,
    hint: "Read it again, and repeat the change.",
  });
}

/** What must be unchanged for an edit to mean the same. An index means the same only in the same list. */
function guardedPath(path: KeyPath): KeyPath {
  const firstIndex = path.findIndex((key) => typeof key === "number");
  return firstIndex < 0 ? path : path.slice(0, firstIndex);
}

function makeFolderOf(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
  } catch (error) {
    throw new ConfigError(`Cannot make the file's folder: ${reasonOf(error)}`, { file });
  }
}
