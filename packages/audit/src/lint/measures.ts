import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { optionalNamesOf } from "./constructs.js";
import { type Subschema, subschemasOf } from "./walk.js";

const keysOf = (value: unknown): string[] => (isRecord(value) ? Object.keys(value) : []);
const enumOf = (schema: JsonObject): unknown[] => (Array.isArray(schema.enum) ? schema.enum : []);
const isUnion = ({ anyOf, type }: JsonObject): boolean => Array.isArray(anyOf) || Array.isArray(type);

function charactersOf(schema: JsonObject): number {
  const words = [...keysOf(schema.properties), ...keysOf(schema.$defs), ...enumOf(schema), schema.const];
  return words.filter((word) => typeof word === "string").join("").length;
}

const sumOf =
  (count: (schema: JsonObject) => number) =>
  (tree: Subschema[]): number =>
    tree.reduce((sum, { schema }) => sum + count(schema), 0);

const levelOf = ({ path }: Subschema): number => path.match(/\/properties\/[^/]*/g)?.length ?? 0;

/** What strict modes count in a schema, by the words that a message uses. References are not followed. */
const MEASURES = {
  properties: sumOf(({ properties }) => keysOf(properties).length),
  "levels of nesting": (tree: Subschema[]) => tree.reduce((deepest, each) => Math.max(deepest, levelOf(each)), 0),
  "enum values": sumOf((schema) => enumOf(schema).length),
  "characters of names and values": sumOf(charactersOf),
  "optional parameters": sumOf((schema) => optionalNamesOf(schema).length),
  "parameters of a union type": sumOf((schema) => Number(isUnion(schema))),
};

export type Measure = keyof typeof MEASURES;

export const measureOf = (measure: Measure, schema: JsonObject): number => MEASURES[measure](subschemasOf(schema, ""));
