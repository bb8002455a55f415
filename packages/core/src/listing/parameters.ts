import { isRecord, type JsonObject, preview } from "../json.js";
import { resolveLocalRef } from "../json-pointer.js";

export interface Parameter {
  name: string;
  isRequired: boolean;
  /** With a local `$ref` followed. */
  schema: JsonObject;
  /** For people: `string`, `number[]`, `"a" | "b"`. */
  type: string;
}

const MAX_REF_HOPS = 8;

/** Follows local references, and the single-member `allOf` that generators wrap them in. */
export function dereference(schema: unknown, root: JsonObject): JsonObject {
  let current = isRecord(schema) ? schema : {};
  for (let hop = 0; hop < MAX_REF_HOPS; hop++) {
    const { $ref, allOf, ...own } = current;
    let target: unknown = Array.isArray(allOf) && allOf.length === 1 ? allOf[0] : undefined;
    if (typeof $ref === "string" && $ref.startsWith("#")) target = resolveLocalRef($ref, root);
    if (!isRecord(target)) break;
    current = { ...target, ...own };
  }
  return current;
}

export function alternativesOf(schema: JsonObject): unknown[] | undefined {
  const alternatives = schema.anyOf ?? schema.oneOf;
  return Array.isArray(alternatives) ? alternatives.slice(0, 12) : undefined;
}

function describeType(given: unknown, root: JsonObject, depth = 0): string {
  const schema = dereference(given, root);
  const union = (parts: string[]): string => [...new Set(parts)].join(" | ") || "any";
  if (depth > 2) return "any";
  if (Array.isArray(schema.enum)) return union(schema.enum.slice(0, 50).map((value) => preview(value)));
  if (schema.const !== undefined) return preview(schema.const);
  if (schema.type === "array") {
    const item = describeType(schema.items, root, depth + 1);
    return item.includes(" | ") ? `(${item})[]` : `${item}[]`;
  }
  const types = [schema.type].flat().filter((type) => typeof type === "string");
  if (types.length > 0) return union(types);
  return union((alternativesOf(schema) ?? []).map((each) => describeType(each, root, depth + 1)));
}

/** The properties of an object schema, required ones first. Any JSON gives an answer. */
export function parametersOf(given: unknown, root: JsonObject = isRecord(given) ? given : {}): Parameter[] {
  const { properties, required } = dereference(given, root);
  const requiredNames = new Set(Array.isArray(required) ? required : []);
  return Object.entries(isRecord(properties) ? properties : {})
    .map(([name, schema]) => ({
      name,
      isRequired: requiredNames.has(name),
      schema: dereference(schema, root),
      type: describeType(schema, root),
    }))
    .sort((a, b) => Number(b.isRequired) - Number(a.isRequired));
}

/** The only values that a parameter takes, if they can be listed. */
export function choicesOf({ schema, type }: Parameter): unknown[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum as unknown[];
  return type === "boolean" ? [true, false] : undefined;
}

/** Whether a person may have to write this parameter as JSON. */
export function takesJson(parameter: Parameter): boolean {
  return !choicesOf(parameter) && /object|\[\]|any/.test(parameter.type);
}
