import type { Finding, Inventory, Tool } from "@mcp-rollcall/core";
import { isRecord, nearest, pointerTo, preview } from "@mcp-rollcall/core/internal";
import { fingerprint, groupBy, keysOfBoth, ownValue, escapeInvisible } from "../canonical.js";
import { alignMasks, toolWithoutCredentials, withoutCredentials } from "../credentials.js";
import { inventoryOf, type Lockfile } from "../lockfile.js";
import { finding, type RuleId } from "../rules.js";
import { compareSchemas, describeChange, type Effect } from "./schema.js";
import { sidesAt, sidesOf } from "./sides.js";
import { similarity, wordDiff } from "./words.js";

export interface DiffOptions {
  /** The newer side covers only some servers, so one that it lacks is not reported as removed. */
  isPartial?: boolean;
}

/** Looking for renames among dissimilar tools costs this many comparisons at most. */
const MAX_RENAME_PAIRS = 10_000;
/** A score is the share of words that the descriptions have in common, plus 0.3 each for like parameters and names. */
const MIN_RENAME_SCORE = 0.95;

/** Every difference between two inventories or lockfiles. A server that did not list is never compared. */
export function diffInventories(
  older: Inventory | Lockfile,
  newer: Inventory | Lockfile,
  { isPartial }: DiffOptions = {},
): Finding[] {
  const before = asInventory(older);
  const after = asInventory(newer);
  return keysOfBoth(before.status, after.status).flatMap((server): Finding<RuleId>[] => {
    const old = ownValue(before.tools, server) as Tool[] | undefined;
    const next = ownValue(after.tools, server) as Tool[] | undefined;
    if (old && next) {
      const findings = [
        ...diffInstructions(before.servers[server]?.instructions ?? "", after.servers[server]?.instructions ?? ""),
        ...diffTools(old, next),
      ];
      return findings.map((each) => ({ ...each, message: escapeInvisible(each.message), server }));
    }
    if (next && !Object.hasOwn(before.status, server)) {
      const names = next.map(({ name }) => name);
      const message = `The server is new. Its tools: ${preview(names, 400)}`;
      return [finding("server-added", { server, message, after: offerOf(after, server, next) })];
    }
    const isRemoved = old && !isPartial && !Object.hasOwn(after.status, server);
    if (!isRemoved) return [];
    return [finding("server-removed", { server, message: "The server is gone", before: offerOf(before, server, old) })];
  });
}

const asInventory = (side: Inventory | Lockfile): Inventory => ("lockfileVersion" in side ? inventoryOf(side) : side);

function offerOf({ servers }: Inventory, server: string, tools: Tool[]): object {
  const instructions = servers[server]?.instructions;
  return {
    ...(instructions && { instructions: withoutCredentials(instructions) }),
    tools: tools.map(toolWithoutCredentials),
  };
}

function diffInstructions(before: string, after: string): Finding<RuleId>[] {
  const next = withoutCredentials(after);
  const old = alignMasks(withoutCredentials(before), next);
  return old === next
    ? []
    : [finding("instructions-changed", { message: wordDiff(old, next), before: old, after: next })];
}

/** Pairs off tools with equal keys, and takes them out of both sets. A tool whose key is `""` is never paired. */
function pairOff(removed: Set<Tool>, added: Set<Tool>, keyOf: (tool: Tool) => string): [Tool, Tool][] {
  if (removed.size === 0 || added.size === 0) return [];
  const waiting = groupBy(added, keyOf);
  waiting.delete("");
  return [...removed].flatMap((old): [Tool, Tool][] => {
    const next = waiting.get(keyOf(old))?.pop();
    if (!next) return [];
    removed.delete(old);
    added.delete(next);
    return [[old, next]];
  });
}

const parameterNames = ({ inputSchema: { properties } }: Tool): string =>
  Object.keys(isRecord(properties) ? properties : {})
    .sort()
    .join();

function likelyRenames(removed: Set<Tool>, added: Set<Tool>): [Tool, Tool][] {
  const renames = pairOff(removed, added, (tool) =>
    tool.description || parameterNames(tool) ? fingerprint({ ...tool, name: "" }) : "",
  );
  if (removed.size * added.size > MAX_RENAME_PAIRS) return renames;
  for (const old of removed) {
    const score = (next: Tool): number =>
      similarity(old.description, next.description) +
      (parameterNames(old) === parameterNames(next) ? 0.3 : 0) +
      (nearest(old.name, [next.name]) ? 0.3 : 0);
    const [best] = [...added].map((next) => ({ next, score: score(next) })).sort((a, b) => b.score - a.score);
    if (!best || best.score < MIN_RENAME_SCORE) continue;
    removed.delete(old);
    added.delete(best.next);
    renames.push([old, best.next]);
  }
  return renames;
}

function diffTools(before: Tool[], after: Tool[]): Finding<RuleId>[] {
  const removed = new Set(before.map(toolWithoutCredentials));
  const added = new Set(after.map(toolWithoutCredentials));
  // Unchanged tools drop out first.
  pairOff(removed, added, fingerprint);
  const changed = pairOff(removed, added, ({ name }) => `:${name}`);
  const renamed = likelyRenames(removed, added);
  return [
    ...[...removed].map((old) => finding("tool-removed", { tool: old.name, message: "The tool is gone", before: old })),
    ...renamed.map(([old, { name }]) =>
      finding("tool-renamed", {
        tool: name,
        message: `${preview(old.name)} seems to be named ${preview(name)} now`,
        before: old.name,
        after: name,
      }),
    ),
    ...[...added].map((next) =>
      finding("tool-added", {
        tool: next.name,
        message: `The tool is new: ${preview(next.description, 400)}`,
        after: next,
      }),
    ),
    ...[...renamed, ...changed].flatMap(([old, next]) =>
      diffDefinition(alignMasks(old, next), next).map((each) => ({ ...each, tool: next.name })),
    ),
  ];
}

/** A caller breaks when a tool takes less than before, or may give back more. */
function ruleFor(effect: Effect, field: string): RuleId {
  if (effect === "text") return "description-changed";
  if (effect === "unknown") return "schema-changed";
  const breakingEffect = field === "inputSchema" ? "narrowed" : "widened";
  return effect === "removed" || effect === breakingEffect ? "schema-breaking" : "schema-compatible";
}

/** One field of a tool, whose value differs. */
interface FieldChange {
  field: string;
  old: unknown;
  next: unknown;
  path: string;
}

function changedFields(before: object, after: object, parentPath: string): FieldChange[] {
  return keysOfBoth(before, after)
    .map((field) => ({
      field,
      old: ownValue(before, field),
      next: ownValue(after, field),
      path: pointerTo(parentPath, field),
    }))
    .filter(({ old, next }) => fingerprint(old) !== fingerprint(next));
}

function wholeValueFinding(rule: RuleId, { field, old, next, path }: FieldChange): Finding<RuleId> {
  return finding(rule, { path, message: describeChange(field, old, next), ...sidesOf(old, next) });
}

function diffDefinition(before: Tool, after: Tool): Finding<RuleId>[] {
  return changedFields(before, after, "").flatMap((change) => {
    const { field } = change;
    if (field === "name") return [];
    if (field === "description" || field === "title") return diffText(change);
    if (field === "annotations") return diffAnnotations(change);
    if (field === "inputSchema" || field === "outputSchema") return diffSchema(change);
    return wholeValueFinding("definition-changed", change);
  });
}

function diffText(change: FieldChange): Finding<RuleId> {
  const old = change.old ?? "";
  const next = change.next ?? "";
  if (typeof old !== "string" || typeof next !== "string" || old === next) {
    return wholeValueFinding("description-changed", change);
  }
  return finding("description-changed", {
    path: change.path,
    message: wordDiff(old, next),
    ...sidesOf(change.old, change.next),
  });
}

function diffAnnotations(change: FieldChange): Finding<RuleId>[] {
  const { old, next, path } = change;
  const changes = isRecord(old) && isRecord(next) ? changedFields(old, next, path) : [change];
  return changes.map((each) => wholeValueFinding("annotations-changed", each));
}

function diffSchema(change: FieldChange): Finding<RuleId>[] {
  const { field, old, next, path } = change;
  if (next === undefined) return [wholeValueFinding("schema-breaking", change)];
  if (old === undefined) return [wholeValueFinding("schema-compatible", change)];
  const found = compareSchemas(old, next, path).map(({ effect, ...rest }) =>
    finding(ruleFor(effect, field), { ...sidesAt(old, next, rest.path.slice(path.length)), ...rest }),
  );
  // A type that is replaced both narrows and widens, and is reported once, as breaking.
  const keyOf = (each: Finding): string => `${each.path} ${each.message}`;
  const breaking = new Set(found.filter(({ rule }) => rule === "schema-breaking").map(keyOf));
  return found.filter((each) => each.rule !== "schema-compatible" || !breaking.has(keyOf(each)));
}
