import type { Finding, Inventory, Tool } from "@mcp-rollcall/core";
import { isRecord, nearest, pointerTo, preview } from "@mcp-rollcall/core/internal";
import { fingerprint, groupBy, keysOfBoth, own, reveal } from "../canonical.js";
import { inventoryOf, type Lockfile } from "../lockfile.js";
import { finding, type RuleId } from "../rules.js";
import { compareSchemas, describeChange, type Effect } from "./schema.js";
import { similarity, wordDiff } from "./words.js";

export interface DiffOptions {
  /** The newer side covers only some servers, so one that it lacks is not reported as removed. */
  isPartial?: boolean;
}

/** Looking for renames among dissimilar tools costs this many comparisons at most. */
const MOST_RENAME_PAIRS = 10_000;

/** Every difference between two inventories or lockfiles. A server that did not list is never compared. */
export function diffInventories(
  older: Inventory | Lockfile,
  newer: Inventory | Lockfile,
  { isPartial }: DiffOptions = {},
): Finding<RuleId>[] {
  const [before, after] = [older, newer].map((side) => ("lockfileVersion" in side ? inventoryOf(side) : side)) as [
    Inventory,
    Inventory,
  ];
  return keysOfBoth(before.status, after.status).flatMap((server): Finding<RuleId>[] => {
    const [old, next] = [own(before.tools, server), own(after.tools, server)] as (Tool[] | undefined)[];
    if (old && next) {
      const [was, is] = [before.servers[server]?.instructions ?? "", after.servers[server]?.instructions ?? ""];
      const instructions = was === is ? [] : [finding("instructions-changed", { message: wordDiff(was, is) })];
      return [...instructions, ...diffTools(old, next)].map((each) => ({
        ...each,
        message: reveal(each.message),
        server,
      }));
    }
    if (next && !Object.hasOwn(before.status, server)) {
      return [
        finding("server-added", {
          server,
          message: `The server is new. Its tools: ${preview(
            next.map(({ name }) => name),
            400,
          )}`,
        }),
      ];
    }
    const isRemoved = old && !isPartial && !Object.hasOwn(after.status, server);
    return isRemoved ? [finding("server-removed", { server, message: "The server is gone" })] : [];
  });
}

/** Pairs off tools with equal keys, and takes them out of both sets. */
function pairOff(removed: Set<Tool>, added: Set<Tool>, keyOf: (tool: Tool) => string): [Tool, Tool][] {
  if (removed.size === 0 || added.size === 0) return [];
  const waiting = groupBy(added, keyOf);
  waiting.delete("");
  return [...removed].flatMap((old): [Tool, Tool][] => {
    const next = waiting.get(keyOf(old))?.pop();
    return next && removed.delete(old) && added.delete(next) ? [[old, next]] : [];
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
  if (removed.size * added.size > MOST_RENAME_PAIRS) return renames;
  for (const old of removed) {
    const score = (next: Tool): number =>
      similarity(old.description, next.description) +
      (parameterNames(old) === parameterNames(next) ? 0.3 : 0) +
      (nearest(old.name, [next.name]) ? 0.3 : 0);
    const [best] = [...added].map((next) => ({ next, score: score(next) })).sort((a, b) => b.score - a.score);
    if (best && best.score >= 0.95 && added.delete(best.next) && removed.delete(old)) renames.push([old, best.next]);
  }
  return renames;
}

function diffTools(before: Tool[], after: Tool[]): Finding<RuleId>[] {
  const [removed, added] = [new Set(before), new Set(after)];
  pairOff(removed, added, fingerprint);
  const changed = pairOff(removed, added, ({ name }) => `:${name}`);
  const renamed = likelyRenames(removed, added);
  return [
    ...[...removed].map(({ name }) => finding("tool-removed", { tool: name, message: "The tool is gone" })),
    ...renamed.map(([old, { name }]) =>
      finding("tool-renamed", { tool: name, message: `${preview(old.name)} seems to be named ${preview(name)} now` }),
    ),
    ...[...added].map(({ name, description }) =>
      finding("tool-added", { tool: name, message: `The tool is new: ${preview(description, 400)}` }),
    ),
    ...[...renamed, ...changed].flatMap(([old, next]) =>
      diffDefinition(old, next).map((each) => ({ ...each, tool: next.name })),
    ),
  ];
}

/** A caller breaks when a tool takes less than before, or may give back more. */
function ruleFor(effect: Effect, field: string): RuleId {
  if (effect === "text") return "description-changed";
  if (effect === "unknown") return "schema-changed";
  return effect === "removed" || effect === (field === "inputSchema" ? "narrowed" : "widened")
    ? "schema-breaking"
    : "schema-compatible";
}

function diffDefinition(before: Tool, after: Tool): Finding<RuleId>[] {
  return keysOfBoth(before, after).flatMap((field): Finding<RuleId>[] => {
    const [old, next, path] = [own(before, field), own(after, field), pointerTo("", field)];
    if (field === "name" || fingerprint(old) === fingerprint(next)) return [];
    const plainly = (rule: RuleId): Finding<RuleId>[] => [
      finding(rule, { path, message: describeChange(field, old, next) }),
    ];

    if (field === "description" || field === "title") {
      const [was, is] = [old ?? "", next ?? ""];
      const isText = typeof was === "string" && typeof is === "string" && was !== is;
      return isText
        ? [finding("description-changed", { path, message: wordDiff(was, is) })]
        : plainly("description-changed");
    }
    if (field === "annotations") {
      if (!isRecord(old) || !isRecord(next)) return plainly("annotations-changed");
      const keys = keysOfBoth(old, next).filter((key) => fingerprint(own(old, key)) !== fingerprint(own(next, key)));
      return keys.map((key) =>
        finding("annotations-changed", {
          path: pointerTo(path, key),
          message: describeChange(key, own(old, key), own(next, key)),
        }),
      );
    }
    if (field !== "inputSchema" && field !== "outputSchema") return plainly("definition-changed");
    if (old === undefined || next === undefined)
      return plainly(next === undefined ? "schema-breaking" : "schema-compatible");
    const found = compareSchemas(old, next, path).map(({ effect, ...rest }) => finding(ruleFor(effect, field), rest));
    // A type that is replaced both narrows and widens, and is reported once, as breaking.
    const breaking = new Set(
      found.flatMap((each) => (each.rule === "schema-breaking" ? `${each.path} ${each.message}` : [])),
    );
    return found.filter((each) => each.rule !== "schema-compatible" || !breaking.has(`${each.path} ${each.message}`));
  });
}
