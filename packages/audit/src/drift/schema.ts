import { isRecord, pointerTo } from "@mcp-rollcall/core/internal";
import { groupBy, ownValue } from "../canonical.js";
import { inclusionTest, type Verdict } from "./inclusion/search.js";
import { compareKeywords, describeChange, type Effect, isWholeProperty, type SchemaChange } from "./keywords.js";
import { notesIn, type Note } from "./notes.js";

export { describeChange, type Effect, type SchemaChange };

const propertiesOf = (schema: unknown) => (isRecord(schema) && isRecord(schema.properties) ? schema.properties : {});

/** A caller is taken to send no parameter that the old schema neither named nor gave a rule for. */
function withoutNewParameters(old: unknown, next: unknown): unknown {
  if (!isRecord(old) || old.patternProperties !== undefined) return old;
  if (isRecord(old.additionalProperties) && Object.keys(old.additionalProperties).length > 0) return old;
  const text = JSON.stringify({ ...old, properties: undefined, type: undefined });
  const unsent = Object.keys(propertiesOf(next)).filter((name) => !text.includes(JSON.stringify(name)));
  return { ...old, properties: { ...Object.fromEntries(unsent.map((name) => [name, false])), ...propertiesOf(old) } };
}

/** Corrects the effects that single keywords suggest by the verdict on the schema that holds them. */
function settle(changes: SchemaChange[], verdict: Verdict, isOutput: boolean): SchemaChange[] {
  const harmful = isOutput ? "widened" : "narrowed";
  const harmless = isOutput ? "narrowed" : "widened";
  const recast = (effect: Effect, from: Effect[]) =>
    changes.map((change) => (from.includes(change.effect) ? { ...change, effect } : change));
  const has = (effect: Effect) => changes.some((change) => change.effect === effect);
  if (verdict === "yes") return recast(harmless, [harmful, "unknown"]);
  if (has(harmful) || has("removed")) return changes;
  if (verdict === "unknown") return recast("unknown", [harmless, "added"]);
  // A new property of an open input only hurts a caller who already sent one of that name.
  if (has("added") && !isOutput) return recast("unknown", ["added"]);
  return recast(harmful, has("unknown") ? ["unknown"] : [harmless, "added"]);
}

/** One keyword that narrows and another that widens may be the same rule in other words. */
function withoutOpposedEffects(changes: SchemaChange[]): SchemaChange[] {
  const isDirected = ({ effect }: SchemaChange) => effect === "narrowed" || effect === "widened";
  const directed = changes.filter(isDirected);
  if (new Set(directed.map(({ effect }) => effect)).size < 2) return changes;
  return changes.map((change) => (isDirected(change) ? { ...change, effect: "unknown" } : change));
}

function pathAndParents(path: string): string[] {
  return path.split("/").map((_, index, tokens) => tokens.slice(0, index + 1).join("/"));
}

/** The notes that came or went inside parts that are reported whole, such as a renamed definition. */
function buriedNotes(before: Note[], after: Note[], changes: SchemaChange[]): SchemaChange[] {
  const parts = new Set(changes.filter((change) => !isWholeProperty(change)).map(({ path }) => path));
  const onlyIn = (notes: Note[], others: Note[]): Note[] => {
    const known = new Set(others.map(({ identity }) => identity));
    return notes.filter(
      (note) => !known.has(note.identity) && pathAndParents(note.path).some((path) => parts.has(path)),
    );
  };
  const report = ({ keyword, path }: Note, old: unknown, next: unknown): SchemaChange => ({
    effect: keyword === "description" || keyword === "title" ? "text" : "unknown",
    path,
    message: describeChange(keyword, old, next),
  });
  return [
    ...onlyIn(before, after).map((note) => report(note, note.value, undefined)),
    ...onlyIn(after, before).map((note) => report(note, undefined, note.value)),
  ];
}

/** Every difference between two schemas of a tool. They are all harmless only if the inclusion test proves it. */
export function compareSchemas(
  old: unknown,
  next: unknown,
  path: string,
  isOutput = path.endsWith("/outputSchema"),
): SchemaChange[] {
  const changes = compareKeywords(old, next, path);
  if (changes.every(({ effect }) => effect === "text")) return changes;
  const before = notesIn(old, path);
  const after = notesIn(next, path);
  const notePaths = new Set([...before, ...after].map((note) => note.path));
  const isNote = (change: SchemaChange) => pathAndParents(change.path).some((each) => notePaths.has(each));
  const constraints = changes.filter((change) => !isNote(change));
  // A keyword such as unevaluatedProperties counts as a note, yet its effect is not proven.
  const notes = changes
    .filter(isNote)
    .map((each): SchemaChange => (each.effect === "text" ? each : { ...each, effect: "unknown" }));
  if (constraints.length === 0) return notes;

  const includes = isOutput ? inclusionTest(next, old) : inclusionTest(old, next);
  const judge = (from: unknown, to: unknown): Verdict => (isOutput ? includes(to, from) : includes(from, to));
  const whole = judge(isOutput ? old : withoutNewParameters(old, next), next);

  // Where the whole is not proven, each parameter gets a verdict of its own, so that the blame falls on the right one.
  const names = new Map(Object.keys(propertiesOf(old)).map((name) => [pointerTo(`${path}/properties`, name), name]));
  const groups = groupBy(constraints, (change) => pathAndParents(change.path).find((each) => names.has(each)) ?? "");
  const byParameter = [...groups].flatMap(([parameterPath, group]) => {
    const name = names.get(parameterPath);
    const successor = name === undefined ? undefined : ownValue(propertiesOf(next), name);
    if (whole === "yes" || name === undefined || successor === undefined) return group;
    const verdict = judge(ownValue(propertiesOf(old), name), successor);
    return settle(verdict === "unknown" ? withoutOpposedEffects(group) : group, verdict, isOutput);
  });
  // pydantic writes `default: null` on a parameter that becomes optional.
  const nullDefaults = new Set(
    after.filter(({ keyword, value }) => keyword === "default" && value === null).map((note) => note.path),
  );
  for (const note of before) nullDefaults.delete(note.path);
  const settledNotes = notes.map((each): SchemaChange =>
    whole === "yes" && !isOutput && nullDefaults.has(each.path) ? { ...each, effect: "widened" } : each,
  );
  return [...settle(byParameter, whole, isOutput), ...settledNotes, ...buriedNotes(before, after, constraints)];
}
