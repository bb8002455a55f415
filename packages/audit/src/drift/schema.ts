import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord, pointerTo, preview } from "@mcp-rollcall/core/internal";
import { fingerprint, keysOfBoth, own } from "../canonical.js";
import { wordDiff } from "./words.js";

/** `narrowed` accepts fewer values than before, and `widened` more. `added` and `removed` are for properties. */
export type Effect = "narrowed" | "widened" | "added" | "removed" | "text" | "unknown";

export interface SchemaChange {
  effect: Effect;
  path: string;
  message: string;
}

interface Pair {
  keyword: string;
  old: unknown;
  next: unknown;
  path: string;
  /** The newer schema that has the keyword. */
  parent?: JsonObject;
}

/** Gives nothing where it cannot tell. */
type Comparer = (pair: Pair) => SchemaChange[] | undefined;

export function describeChange(name: string, old: unknown, next: unknown): string {
  if (old === undefined) return `${name} is now ${preview(next)}`;
  return next === undefined
    ? `${name} was ${preview(old)} and is gone`
    : `${name} went from ${preview(old)} to ${preview(next)}`;
}

const change = (effect: Effect, { keyword, old, next, path }: Pair): SchemaChange[] => [
  { effect, path, message: describeChange(keyword, old, next) },
];

const UNORDERED = /^(?:required|enum|type|anyOf|oneOf|allOf)$/;
const DATA = /^(?:default|const|examples)$/;

/** Equal for schemas that differ only in orders that mean nothing. */
function shapeOf(value: unknown, keyword: string = ""): string {
  if (typeof value !== "object" || value === null || DATA.test(keyword)) return fingerprint(value);
  if (isRecord(value))
    return `{${Object.keys(value)
      .sort()
      .map((key) => `${JSON.stringify(key)}:${shapeOf(value[key], key)}`)
      .join()}}`;
  const items = (value as unknown[]).map((item) => shapeOf(item, keyword === "enum" ? "const" : ""));
  return `[${(UNORDERED.test(keyword) ? items.sort() : items).join()}]`;
}

function without(items: unknown[], others: unknown[]): unknown[] {
  const known = new Set(others.map((item) => shapeOf(item)));
  return items.filter((item) => !known.has(shapeOf(item)));
}

const constraint: Comparer = (pair) =>
  pair.old === undefined ? change("narrowed", pair) : pair.next === undefined ? change("widened", pair) : undefined;

const bound =
  (sign: 1 | -1): Comparer =>
  (pair) =>
    typeof pair.old === "number" && typeof pair.next === "number"
      ? change(sign * (pair.next - pair.old) > 0 ? "narrowed" : "widened", pair)
      : constraint(pair);

const types: Comparer = (pair) => {
  if (pair.old === undefined || pair.next === undefined) return constraint(pair);
  const [old, next] = [[pair.old].flat(), [pair.next].flat()];
  const covers = (wide: unknown[], narrow: unknown[]): boolean =>
    narrow.every((type) => wide.includes(type) || (type === "integer" && wide.includes("number")));
  if (covers(old, next) && covers(next, old)) return undefined;
  return [
    ...(covers(next, old) ? [] : change("narrowed", pair)),
    ...(covers(old, next) ? [] : change("widened", pair)),
  ];
};

function sets(
  describe: (added: string) => [Effect, string],
  describeLoss: (removed: string) => [Effect, string],
): Comparer {
  return (pair) => {
    const [old, next] = pair.keyword === "required" ? [pair.old ?? [], pair.next ?? []] : [pair.old, pair.next];
    if (!Array.isArray(old) || !Array.isArray(next)) return pair.keyword === "required" ? undefined : constraint(pair);
    const list = (items: unknown[]): string => preview(items, 300).replace(/^\[|\]$/g, "");
    const [gained, lost] = [without(next, old), without(old, next)];
    const found = [
      ...(gained.length > 0 ? [describe(list(gained))] : []),
      ...(lost.length > 0 ? [describeLoss(list(lost))] : []),
    ];

    return found.map(([effect, message]) => ({ effect, message, path: pair.path }));
  };
}

const members: Comparer = ({ keyword, old = {}, next = {}, path, parent = {} }) => {
  if (!isRecord(old) || !isRecord(next) || keysOfBoth(old, next).length === 0) return undefined;
  return keysOfBoth(old, next).flatMap((name): SchemaChange[] => {
    const [before, after, at] = [own(old, name), own(next, name), pointerTo(path, name)];
    if (before !== undefined && after !== undefined) return compareSchemas(before, after, at);
    const isRequired = Array.isArray(parent.required) && parent.required.includes(name);
    const hadOtherRule = isRecord(parent.additionalProperties) && Object.keys(parent.additionalProperties).length > 0;
    const ofNew = isRequired ? "narrowed" : hadOtherRule ? "unknown" : "added";
    const effect = keyword !== "properties" ? "unknown" : after === undefined ? "removed" : ofNew;
    const what = after === undefined ? "was removed" : `was added: ${preview(after, 400)}`;
    return [
      {
        effect,
        path: at,
        message: `${keyword === "properties" ? "The property" : "The definition"} ${preview(name)} ${what}`,
      },
    ];
  });
};

/** A subschema that is absent accepts everything. */
const subschema: Comparer = (pair) => {
  const { old = true, next = true, path } = pair;
  if (old === false || next === false) return change(next === false ? "narrowed" : "widened", pair);
  const [before, after] = [old, next].map((schema) => (schema === true ? {} : schema));
  return fingerprint(before) === fingerprint(after) ? undefined : compareSchemas(before, after, path);
};

const branches: Comparer = (pair) => {
  const { keyword, old, next, path } = pair;
  if (!Array.isArray(old) || !Array.isArray(next)) return constraint(pair);
  const [lost, gained] = [without(old, next), without(next, old)];
  const kindOf = (branch: unknown): string => (isRecord(branch) ? fingerprint(branch.type ?? branch.$ref) : "");
  const [more, fewer] = keyword === "allOf" ? (["narrowed", "widened"] as const) : (["widened", "narrowed"] as const);
  const changes = lost.flatMap((branch): SchemaChange[] => {
    const alike = gained.findIndex((other) => kindOf(other) === kindOf(branch));
    if (alike < 0) return [{ effect: fewer, path, message: `${keyword} lost ${preview(branch)}` }];
    const [successor] = gained.splice(alike, 1);
    return compareSchemas(branch, successor, pointerTo(path, next.indexOf(successor)));
  });
  // A new branch of oneOf that overlaps an old one refuses what both match.
  const effect = keyword === "oneOf" ? "unknown" : more;
  return [
    ...changes,
    ...gained.map((branch): SchemaChange => ({ effect, path, message: `${keyword} gained ${preview(branch, 400)}` })),
  ];
};

/** For keywords under which narrower may mean wider. */
const opaque: Comparer = ({ old, next, path }) => {
  const isTuple = Array.isArray(old) && Array.isArray(next) && old.length === next.length;
  const changes = isTuple
    ? old.flatMap((item, index) => compareSchemas(item, next[index], pointerTo(path, index)))
    : compareSchemas(old, next, path);
  return changes.map((each) => (each.effect === "text" ? each : { ...each, effect: "unknown" }));
};

const text: Comparer = ({ old = "", next = "", path }) =>
  typeof old === "string" && typeof next === "string" && old !== next
    ? [{ effect: "text", path, message: wordDiff(old, next) }]
    : undefined;

const each = (keywords: string, comparer: Comparer): [string, Comparer][] =>
  keywords.split(" ").map((keyword) => [keyword, comparer]);

const COMPARERS = new Map<string, Comparer>([
  ["type", types],
  [
    "required",
    sets(
      (names) => ["narrowed", `Newly required: ${names}`],
      (names) => ["widened", `No longer required: ${names}`],
    ),
  ],
  [
    "enum",
    sets(
      (values) => ["widened", `Now also takes ${values}`],
      (values) => ["narrowed", `No longer takes ${values}`],
    ),
  ],
  ["const", (pair) => constraint(pair) ?? [...change("narrowed", pair), ...change("widened", pair)]],
  [
    "uniqueItems",
    (pair) =>
      pair.next === true || pair.old === true ? change(pair.next === true ? "narrowed" : "widened", pair) : undefined,
  ],
  ...each("minimum exclusiveMinimum minLength minItems minProperties", bound(1)),
  ...each("maximum exclusiveMaximum maxLength maxItems maxProperties", bound(-1)),
  ...each("pattern format multipleOf", constraint),
  ...each("properties patternProperties $defs definitions", members),
  ...each("items additionalProperties propertyNames unevaluatedProperties", subschema),
  ...each("anyOf oneOf allOf", branches),
  ...each("prefixItems not if then else contains", opaque),
  ...each("description title", text),
]);

/** Every difference between two schemas. A `$ref` is compared where its target stands, so recursion ends. */
export function compareSchemas(old: unknown, next: unknown, path: string): SchemaChange[] {
  if (!isRecord(old) || !isRecord(next)) {
    if (fingerprint(old) === fingerprint(next)) return [];
    const effect = next === false || old === true ? "narrowed" : old === false || next === true ? "widened" : "unknown";
    return change(effect, { keyword: "The schema", old, next, path });
  }
  const isRestructured = hasOtherForm(old, next);
  return keysOfBoth(old, next).flatMap((keyword) => {
    const pair = {
      keyword,
      old: own(old, keyword),
      next: own(next, keyword),
      path: pointerTo(path, keyword),
      parent: next,
    };
    if (pair.old === pair.next || shapeOf(pair.old, keyword) === shapeOf(pair.next, keyword)) return [];
    const comparer = isRestructured && keyword !== "description" ? undefined : COMPARERS.get(keyword);
    const changes = comparer?.(pair);
    return changes?.length ? changes : change("unknown", pair);
  });
}

/** Moving keywords behind a `$ref` or into branches may mean the same, so single keywords no longer tell. */
function hasOtherForm(old: JsonObject, next: JsonObject): boolean {
  return (
    ["$ref", "anyOf", "oneOf", "allOf"].some((keyword) => keyword in old !== keyword in next) &&
    "type" in old !== "type" in next
  );
}
