import type { Finding } from "@mcp-rollcall/core";
import { isRecord, pointerTo, preview, resolveLocalRef } from "@mcp-rollcall/core/internal";
import { finding, type RuleId } from "../rules.js";
import type { Subschema } from "./walk.js";

const TYPES = new Set<unknown>(["object", "array", "string", "number", "integer", "boolean", "null"]);

const isSchema = (value: unknown): boolean => isRecord(value) || typeof value === "boolean";
const keywords = (
  names: string,
  wanted: string,
  fits: (value: unknown) => boolean,
): [string, { wanted: string; fits: typeof fits }][] => names.split(" ").map((name) => [name, { wanted, fits }]);

const SHAPES = new Map([
  ...keywords("type", `one of ${[...TYPES].join(", ")}, or a list of them`, (value) =>
    [value].flat().every((type) => TYPES.has(type)),
  ),
  ...keywords(
    "required",
    "a list of names",
    (value) => Array.isArray(value) && value.every((name) => typeof name === "string"),
  ),
  ...keywords(
    "properties $defs",
    "an object of schemas",
    (value) => isRecord(value) && Object.values(value).every(isSchema),
  ),
  ...keywords(
    "anyOf oneOf allOf",
    "a list of one or more schemas",
    (value) => Array.isArray(value) && value.length > 0 && value.every(isSchema),
  ),
  ...keywords("items", "a schema", (value) => [value].flat().every(isSchema)),
  ...keywords("enum", "a list", Array.isArray),
  ...keywords(
    "minimum maximum minLength maxLength minItems maxItems",
    "a number",
    (value) => typeof value === "number",
  ),
  ...keywords("description pattern $ref", "a string", (value) => typeof value === "string"),
]);

/** `all` is a schema and those within it, the root first. */
export function* lintSchema(all: readonly Subschema[]): Generator<Finding<RuleId>> {
  const root = all[0]?.schema ?? {};
  const hasOwnBases = all.slice(1).some(({ schema }) => schema.$id !== undefined);
  for (const { schema, path } of all) {
    for (const [keyword, value] of Object.entries(schema)) {
      const shape = SHAPES.get(keyword);
      if (!shape || shape.fits(value)) continue;
      yield finding("invalid-schema", {
        path: pointerTo(path, keyword),
        message: `${keyword} is ${preview(value)}`,
        hint: `Make it ${shape.wanted}.`,
      });
    }
    const { $ref, properties, required } = schema;
    if (
      typeof $ref === "string" &&
      $ref.startsWith("#/") &&
      !hasOwnBases &&
      resolveLocalRef($ref, root) === undefined
    ) {
      yield finding("invalid-schema", {
        path: `${path}/$ref`,
        message: `${preview($ref)} points at nothing`,
        hint: "Include the definition in this schema.",
      });
    }
    if (typeof $ref === "string" && !$ref.startsWith("#") && !hasOwnBases) {
      yield finding("doubtful-schema", {
        path: `${path}/$ref`,
        message: `${preview($ref)} is outside the schema, and clients do not fetch it`,
        hint: "Move it into $defs.",
      });
    }
    const isWhole =
      isRecord(properties) &&
      !schema.allOf &&
      !schema.anyOf &&
      !schema.oneOf &&
      !$ref &&
      !/\/(?:\d+|then|else|if|not)$/.test(path);
    const strangers =
      isWhole && Array.isArray(required)
        ? required.filter((name) => typeof name === "string" && !Object.hasOwn(properties, name))
        : [];
    if (strangers.length > 0) {
      yield finding("doubtful-schema", {
        path: `${path}/required`,
        message: `Required, and not among the properties: ${preview(strangers)}`,
        hint: "Describe each, or stop requiring it.",
      });
    }
  }
}
