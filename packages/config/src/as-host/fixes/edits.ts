import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { KeyEdit } from "../../editing/plan.js";
import { ConfigError } from "../../error.js";
import { addToGroup } from "../../groups.js";
import { ConfigDocument } from "../../syntax/document.js";
import { readBytes } from "../../syntax/read-file.js";
import { type KeyPath, valueAt } from "../../syntax/syntax.js";
import type { WrittenEntry } from "../host-config.js";
import type { Fix } from "./fixes.js";

/** Goes as deep as it can, so that the layout and comments around a change stay. */
function editsBetween(before: unknown, after: unknown, file: string, path: KeyPath): KeyEdit[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (isRecord(before) && isRecord(after)) {
    return Object.keys(after).flatMap((key) => editsBetween(before[key], after[key], file, [...path, key]));
  }
  if (Array.isArray(before) && Array.isArray(after) && isDeepStrictEqual(before, after.slice(0, before.length))) {
    const added: unknown[] = after.slice(before.length);
    return added.map((value, index) => ({ file, path: [...path, before.length + index], value }));
  }
  return [{ file, path, value: after }];
}

function requireUnchanged({ file, path, raw }: WrittenEntry): void {
  const now = valueAt(new ConfigDocument(file, readBytes(file)).parsed.value, path);
  if (JSON.stringify(now) === JSON.stringify(raw)) return;
  const hint = "Examine it again.";
  throw new ConfigError(`The entry of ${path.at(-1)} has changed since it was examined`, { file, hint });
}

/** Each fix was made alone, so two may start the same list, or append at the same index. */
function joinAdditions(edits: KeyEdit[]): KeyEdit[] {
  const byPlace = new Map<string, KeyEdit[]>();
  for (const edit of edits) addToGroup(byPlace, JSON.stringify([edit.file, edit.path]), edit);
  return [...byPlace.values()].flatMap(([first, ...others]): KeyEdit[] => {
    if (!first) return [];
    const values = [first, ...others].map(({ value }) => value);
    const index = first.path.at(-1);
    if (typeof index === "number") {
      return values.map((value, offset) => ({ ...first, path: first.path.with(-1, index + offset), value }));
    }
    return [Array.isArray(first.value) ? { ...first, value: values.flat() } : first];
  });
}

const placeOf = ({ file, path }: WrittenEntry): string => JSON.stringify([file, path]);

/** Whether one edit's key is the other's, or holds it. */
const overlaps = (a: KeyEdit, b: KeyEdit): boolean =>
  a.file === b.file && a.path.every((key, index) => index >= b.path.length || key === b.path[index]);

/**
 * The edits that make all these fixes together. Throws a `ConfigError` if an entry has changed since it was read.
 * A fix that needs a key which a wrap changes is left for the next examination.
 */
export function editsOfFixes(fixes: Fix[]): KeyEdit[] {
  const wraps = new Map(fixes.flatMap(({ wrapping }) => (wrapping ? [[placeOf(wrapping.entry), wrapping]] : [])));
  for (const { entry } of wraps.values()) requireUnchanged(entry);
  const ofWraps = [...wraps.values()].flatMap(({ edits }) => edits);
  const isFree = (edit: KeyEdit): boolean => !ofWraps.some((other) => overlaps(edit, other));
  const independent = fixes.filter((fix) => ofWraps.length === 0 || editsInEntries([fix]).every(isFree));
  return [...ofWraps, ...editsInEntries(independent), ...joinAdditions(independent.flatMap(({ edits = [] }) => edits))];
}

function editsInEntries(fixes: Fix[]): KeyEdit[] {
  const drafts = new Map<string, { entry: WrittenEntry; draft: JsonObject }>();
  for (const { entry, change } of fixes.flatMap(({ changes }) => changes)) {
    const key = placeOf(entry);
    const drafted = drafts.get(key) ?? { entry, draft: { ...entry.raw } };
    change(drafted.draft);
    drafts.set(key, drafted);
  }
  return [...drafts.values()].flatMap(({ entry, draft }) => {
    requireUnchanged(entry);
    return editsBetween(entry.raw, draft, entry.file, entry.path);
  });
}
