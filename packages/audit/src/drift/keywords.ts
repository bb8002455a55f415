import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord, pointerTo, preview } from "@mcp-rollcall/core/internal";
import { fingerprint, keysOfBoth, ownValue } from "../canonical.js";
import { wordDiff } from "./words.js";

/** `narrowed` accepts fewer values than before, and `widened` more. `added` and `removed` are for properties. */
export type Effect = "narrowed" | "widened" | "added" | "removed" | "text" | "unknown";

export interface SchemaChange {
  effect: Effect;
  path: string;
  message: string;
}

interface KeywordChange {
  keyword: string;
  old: unknown;
  next: unknown;
  path: string;
  /** The newer schema that has the keyword. */
  parent?: JsonObject;
  /** Whether the older schema refused the properties that it did not name. */
  wasClosed?: boolean;
}

/** Gives nothing where it cannot tell. */
type Comparer = (pair: KeywordChange) => SchemaChange[] | undefined;

export function describeChange(name: string, old: unknown, next: unknown): string {
  if (old === undefined) return `${name} is now ${preview(next)}`;
  return next === undefined
    ? `${name} was ${preview(old)} and is gone`
    : `${name} went from ${preview(old)} to ${preview(next)}`;
}

const change = (effect: Effect, { keyword, old, next, path }: KeywordChange): SchemaChange[] => [
  { effect, path, message: describeChange(keyword, old, next) },
];

const UNORDERED_KEYWORD = /^(?:required|enum|type|anyOf|oneOf|allOf)$/;
const DATA_KEYWORD = /^(?:default|const|examples)$/;

/** Equal for schemas that differ only in orders that mean nothing. */
function shapeOf(value: unknown, keyword: string = ""): string {
  if (typeof value !== "object" || value === null || DATA_KEYWORD.test(keyword)) return fingerprint(value);
  if (isRecord(value)) {
    const keys = Object.keys(value).sort();
    return `{${keys.map((key) => `${JSON.stringify(key)}:${shapeOf(value[key], key)}`).join()}}`;
  }
  const items = (value as unknown[]).map((item) => shapeOf(item, keyword === "enum" ? "const" : ""));
  return `[${(UNORDERED_KEYWORD.test(keyword) ? items.sort() : items).join()}]`;
}

function without(items: unknown[], others: unknown[]): unknown[] {
  const known = new Set(others.map((item) => shapeOf(item)));
  return items.filter((item) => !known.has(shapeOf(item)));
}

/** A keyword that appears narrows, and one that goes widens. */
const comparePresence: Comparer = (pair) => {
  if (pair.old === undefined) return change("narrowed", pair);
  return pair.next === undefined ? change("widened", pair) : undefined;
};

function compareBound(side: "lower" | "upper"): Comparer {
  return (pair) => {
    const { old, next } = pair;
    if (typeof old !== "number" || typeof next !== "number") return comparePresence(pair);
    const isTighter = side === "lower" ? next > old : next < old;
    return change(isTighter ? "narrowed" : "widened", pair);
  };
}

const compareTypes: Comparer = (pair) => {
  if (pair.old === undefined || pair.next === undefined) return comparePresence(pair);
  const old = [pair.old].flat();
  const next = [pair.next].flat();
  const covers = (wide: unknown[], narrow: unknown[]): boolean =>
    narrow.every((type) => wide.includes(type) || (type === "integer" && wide.includes("number")));
  if (covers(old, next) && covers(next, old)) return undefined;
  return [
    ...(covers(next, old) ? [] : change("narrowed", pair)),
    ...(covers(old, next) ? [] : change("widened", pair)),
  ];
};

/** One change that lists the items, or none if there are none. */
function listChange(effect: Effect, label: string, items: unknown[], path: string): SchemaChange[] {
  if (items.length === 0) return [];
  return [{ effect, message: `${label} ${preview(items, 300).replace(/^\[|\]$/g, "")}`, path }];
}

const compareRequired: Comparer = (pair) => {
  const old = pair.old ?? [];
  const next = pair.next ?? [];
  if (!Array.isArray(old) || !Array.isArray(next)) return undefined;
  return [
    ...listChange("narrowed", "Newly required:", without(next, old), pair.path),
    ...listChange("widened", "No longer required:", without(old, next), pair.path),
  ];
};

const compareEnum: Comparer = (pair) => {
  const { old, next, path } = pair;
  if (!Array.isArray(old) || !Array.isArray(next)) return comparePresence(pair);
  return [
    ...listChange("widened", "Now also takes", without(next, old), path),
    ...listChange("narrowed", "No longer takes", without(old, next), path),
  ];
};

const compareConst: Comparer = (pair) =>
  comparePresence(pair) ?? [...change("narrowed", pair), ...change("widened", pair)];

const compareUniqueItems: Comparer = (pair) => {
  if (pair.next === true) return change("narrowed", pair);
  return pair.old === true ? change("widened", pair) : undefined;
};

function effectOfNewProperty(name: string, { required, additionalProperties }: JsonObject, wasClosed: boolean): Effect {
  if (Array.isArray(required) && required.includes(name)) return "narrowed";
  if (wasClosed) return "widened";
  const hadOtherRule = isRecord(additionalProperties) && Object.keys(additionalProperties).length > 0;
  return hadOtherRule ? "unknown" : "added";
}

const PROPERTY_LABEL = "The property ";

/** Whether a change is that of a whole property which came or went, whatever its effect. */
export const isWholeProperty = ({ message }: SchemaChange): boolean => message.startsWith(PROPERTY_LABEL);

/** For keywords that map names to schemas. */
const compareSchemaMap: Comparer = ({
  keyword,
  old = {},
  next = {},
  path: mapPath,
  parent = {},
  wasClosed = false,
}) => {
  if (!isRecord(old) || !isRecord(next)) return undefined;
  return keysOfBoth(old, next).flatMap((name): SchemaChange[] => {
    const before = ownValue(old, name);
    const after = ownValue(next, name);
    const path = pointerTo(mapPath, name);
    if (before !== undefined && after !== undefined) return compareKeywords(before, after, path);
    const what = after === undefined ? "was removed" : `was added: ${preview(after, 400)}`;
    if (keyword !== "properties")
      return [{ effect: "unknown", path, message: `The definition ${preview(name)} ${what}` }];
    const effect = after === undefined ? "removed" : effectOfNewProperty(name, parent, wasClosed);
    return [{ effect, path, message: `${PROPERTY_LABEL}${preview(name)} ${what}` }];
  });
};

/** A subschema that is absent accepts everything. */
const compareSubschema: Comparer = (pair) => {
  const { old = true, next = true, path } = pair;
  if (old === false || next === false) return change(next === false ? "narrowed" : "widened", pair);
  const [before, after] = [old, next].map((schema) => (schema === true ? {} : schema));
  return fingerprint(before) === fingerprint(after) ? undefined : compareKeywords(before, after, path);
};

const compareBranches: Comparer = (pair) => {
  const { keyword, old, next, path } = pair;
  if (!Array.isArray(old) || !Array.isArray(next)) return comparePresence(pair);
  const lost = without(old, next);
  const gained = without(next, old);
  const kindOf = (branch: unknown): string => (isRecord(branch) ? fingerprint(branch.type ?? branch.$ref) : "");
  const effectOfGain = keyword === "allOf" ? "narrowed" : "widened";
  const effectOfLoss = keyword === "allOf" ? "widened" : "narrowed";
  const changes = lost.flatMap((branch): SchemaChange[] => {
    const alike = gained.findIndex((other) => kindOf(other) === kindOf(branch));
    if (alike < 0) return [{ effect: effectOfLoss, path, message: `${keyword} lost ${preview(branch)}` }];
    const [successor] = gained.splice(alike, 1);
    return compareKeywords(branch, successor, pointerTo(path, next.indexOf(successor)));
  });
  // A new branch of oneOf that overlaps an old one refuses what both match.
  const effect = keyword === "oneOf" ? "unknown" : effectOfGain;
  return [
    ...changes,
    ...gained.map((branch): SchemaChange => ({ effect, path, message: `${keyword} gained ${preview(branch, 400)}` })),
  ];
};

/** Under these keywords a narrower subschema may widen the whole, so no effect is claimed. */
const compareUnclassified: Comparer = ({ old, next, path }) => {
  const isTuple = Array.isArray(old) && Array.isArray(next) && old.length === next.length;
  const changes = isTuple
    ? old.flatMap((item, index) => compareKeywords(item, next[index], pointerTo(path, index)))
    : compareKeywords(old, next, path);
  return changes.map((each) => (each.effect === "text" ? each : { ...each, effect: "unknown" }));
};

const compareWords: Comparer = ({ old = "", next = "", path }) =>
  typeof old === "string" && typeof next === "string" && old !== next
    ? [{ effect: "text", path, message: wordDiff(old, next) }]
    : undefined;

const forKeywords = (keywords: string, comparer: Comparer): [string, Comparer][] =>
  keywords.split(" ").map((keyword) => [keyword, comparer]);

const COMPARERS = new Map<string, Comparer>([
  ["type", compareTypes],
  ["required", compareRequired],
  ["enum", compareEnum],
  ["const", compareConst],
  ["uniqueItems", compareUniqueItems],
  ...forKeywords("minimum exclusiveMinimum minLength minItems minProperties", compareBound("lower")),
  ...forKeywords("maximum exclusiveMaximum maxLength maxItems maxProperties", compareBound("upper")),
  ...forKeywords("pattern format multipleOf", comparePresence),
  ...forKeywords("properties patternProperties $defs definitions", compareSchemaMap),
  ...forKeywords("items additionalProperties propertyNames unevaluatedProperties", compareSubschema),
  ...forKeywords("anyOf oneOf allOf", compareBranches),
  ...forKeywords("prefixItems not if then else contains", compareUnclassified),
  ...forKeywords("description title", compareWords),
]);

/** The schema `true` accepts everything, and `false` nothing. */
function effectOfBooleanSchema(old: unknown, next: unknown): Effect {
  if (next === false || old === true) return "narrowed";
  return old === false || next === true ? "widened" : "unknown";
}

/** Every difference, with the effect that it would have alone. A `$ref` is compared where its target stands, so recursion ends. */
export function compareKeywords(old: unknown, next: unknown, path: string): SchemaChange[] {
  if (!isRecord(old) || !isRecord(next)) {
    if (fingerprint(old) === fingerprint(next)) return [];
    return change(effectOfBooleanSchema(old, next), { keyword: "The schema", old, next, path });
  }
  const isRestructured = hasOtherForm(old, next);
  return keysOfBoth(old, next).flatMap((keyword) => {
    const pair = {
      keyword,
      old: ownValue(old, keyword),
      next: ownValue(next, keyword),
      path: pointerTo(path, keyword),
      parent: next,
      wasClosed: old.additionalProperties === false,
    };
    if (pair.old === pair.next || shapeOf(pair.old, keyword) === shapeOf(pair.next, keyword)) return [];
    const comparer = isRestructured && keyword !== "description" ? undefined : COMPARERS.get(keyword);
    const changes = comparer?.(pair);
    return changes?.length ? changes : change("unknown", pair);
  });
}

/** Moving keywords behind a `$ref` or into branches may mean the same, so single keywords no longer tell. */
function hasOtherForm(old: JsonObject, next: JsonObject): boolean {
  const isOnOneSide = (keyword: string): boolean => Object.hasOwn(old, keyword) !== Object.hasOwn(next, keyword);
  return isOnOneSide("type") && ["$ref", "anyOf", "oneOf", "allOf"].some(isOnOneSide);
}
