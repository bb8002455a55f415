import { isRecord, type JsonObject } from "../json.js";
import { alternativesOf, dereference, type Parameter, parametersOf } from "../listing/parameters.js";
import { nearest } from "../report/near.js";

/** Text cannot be made into the arguments that a schema wants. */
export class ArgumentError extends Error {
  override readonly name = "ArgumentError";
  readonly code = "invalid-argument";
  constructor(
    message: string,
    public hint?: string,
  ) {
    super(message);
  }
}

function typeOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
}

/** A schema and its alternatives. */
function formsOf(given: unknown, root: JsonObject, depth = 0): JsonObject[] {
  const schema = dereference(given, root);
  return [
    schema,
    ...(depth < 3 ? (alternativesOf(schema) ?? []).flatMap((each) => formsOf(each, root, depth + 1)) : []),
  ];
}

function typesOf(forms: JsonObject[]): unknown[] {
  return forms.flatMap(({ type, enum: values, const: only }): unknown[] => {
    if (type !== undefined) return [type].flat();
    return (Array.isArray(values) ? values : only === undefined ? [] : [only]).map(typeOf);
  });
}

/** Whether JSON text has an integer that would be rounded on the way, and might then name another record. */
export function losesDigits(json: string): boolean {
  const integers = json.replace(/"(?:[^"\\]|\\.)*"/g, "").match(/(?<![\d.])\d{16,}(?![\d.eE])/g);
  return integers?.some((digits) => !Number.isSafeInteger(Number(digits))) ?? false;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return /^[+-]?(?:\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : undefined;
  }
}

/** Gives `undefined` if the text fits no type of the schema. */
function coerce(text: string, schema: unknown, root: JsonObject, isItem = false): unknown {
  const forms = formsOf(schema, root);
  const types = typesOf(forms);
  const value = parsed(text);
  const kind = typeOf(value);
  // A number counts only if nothing of it is lost, and where text would do too, only if it is written as JSON writes it.
  const isWhole = !losesDigits(text) && (typeof value !== "number" || Number.isFinite(value));
  const takesText = types.length === 0 || types.includes("string");
  const isPlain = typeof value !== "number" || !takesText || String(value) === text;
  const fits = types.length === 0 || types.includes(kind) || (kind === "integer" && types.includes("number"));
  if (value !== undefined && kind !== "string" && fits && isWhole && isPlain) return value;
  if (takesText) return text;
  const item =
    types.includes("array") && !isItem && !/^\s*\[/.test(text) ? coerce(text, itemsOf(forms), root, true) : undefined;
  return item === undefined ? undefined : [item];
}

const itemsOf = (forms: JsonObject[]): unknown => forms.find(({ items }) => items)?.items;

/** One value, by its parameter's schema: `007` stays text where text is wanted. */
export function coerceValue(text: string, { name, schema, type }: Parameter, root: JsonObject): unknown {
  const value = coerce(text, schema, root);
  if (value === undefined)
    throw new ArgumentError(`${name} must be ${type}`, /object|\[\]/.test(type) ? "Write it as JSON." : undefined);
  return value;
}

/**
 * Turns pairs of name and text into arguments for an object schema, on top of `base`. A repeated name fills an array.
 * Throws an `ArgumentError` for a value of the wrong type, a misspelt name, or a required argument that is missing.
 */
export function argumentsFor(
  schema: JsonObject,
  pairs: readonly (readonly [string, string])[],
  base: JsonObject = {},
): JsonObject {
  const parameters = new Map(parametersOf(schema).map((parameter) => [parameter.name, parameter]));
  const given = new Map<string, unknown>();
  const takesOthers =
    schema.additionalProperties === true || isRecord(schema.additionalProperties) || schema.patternProperties;
  for (const name of takesOthers
    ? []
    : [...Object.keys(base), ...pairs.map(([each]) => each)].filter((each) => !parameters.has(each))) {
    const near = nearest(name, parameters.keys());
    if (near ?? schema.additionalProperties === false)
      throw new ArgumentError(`There is no argument named ${name}${near ? `. Did you mean ${near}?` : ""}`);
  }
  for (const [name, text] of pairs) {
    const parameter = parameters.get(name);
    const other = {
      name,
      isRequired: false,
      schema: dereference(schema.additionalProperties, schema),
      type: "as the schema says",
    };
    const [earlier, value] = [given.get(name), coerceValue(text, parameter ?? other, schema)];
    if (given.has(name) && !(Array.isArray(earlier) && Array.isArray(value)))
      throw new ArgumentError(`${name} is given twice`);
    given.set(name, Array.isArray(earlier) ? earlier.concat(value) : value);
  }
  const args = { ...base, ...Object.fromEntries(given) };
  const missing = [...parameters.values()].filter(({ name, isRequired }) => isRequired && !Object.hasOwn(args, name));
  if (missing.length > 0)
    throw new ArgumentError(
      `Missing argument${missing.length > 1 ? "s" : ""}: ${missing.map(({ name }) => name).join(", ")}`,
    );
  return args;
}

/** A prompt's arguments as a schema, so that they are checked and shown as a tool's are. */
export function schemaOfPrompt({ arguments: list }: JsonObject): JsonObject {
  const named = (Array.isArray(list) ? list : []).filter(isRecord).filter(({ name }) => typeof name === "string");
  const properties = Object.fromEntries(
    named.map(({ name, description }) => [name as string, { type: "string", description }]),
  );
  return {
    type: "object",
    properties,
    required: named.filter(({ required }) => required === true).map(({ name }) => name),
  };
}
