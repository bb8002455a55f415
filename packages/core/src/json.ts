export type JsonObject = Record<string, unknown>;

export function isRecord(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A field that should be a string, or `""` if it is anything else. */
export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

const BYTES_PER_VALUE = 32;

/** Estimates the memory that a value holds. It is `Infinity` when the value nests deeper than `depth`. */
export function weigh(value: unknown, depth: number): number {
  if (typeof value === "string") return value.length + BYTES_PER_VALUE;
  if (typeof value !== "object" || value === null) return BYTES_PER_VALUE;
  if (depth <= 0) return Infinity;
  let weight = BYTES_PER_VALUE;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && weight < Infinity; index++) weight += weigh(value[index], depth - 1);
    return weight;
  }
  for (const key in value) {
    weight += key.length + weigh((value as JsonObject)[key], depth - 1);
    if (weight === Infinity) break;
  }
  return weight;
}

/** Copies a JSON value with every string, keys included, passed through `change`. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === "string") return change(value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change)) as Value;
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]),
  ) as Value;
}

/** As `JSON.stringify`, but a bigint is written as an integer, and a value that JSON lacks as `null`. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent) ?? "null";
  } catch {
    // Each bigint goes through as a string, with a mark that no other string can be expected to hold.
    const mark = crypto.randomUUID();
    const marked = JSON.stringify(value, (_, item: unknown) => (typeof item === "bigint" ? mark + item : item), indent);
    return marked.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1");
  }
}

/** A few words of JSON for a message. Never throws. */
export function preview(value: unknown, length = 120): string {
  let text: string;
  try {
    text = value === undefined ? "undefined" : stringifyJson(value);
  } catch {
    text = typeof value;
  }
  return clip(text, length);
}

/** Cuts between words, so that no secret is cut in half and thereby escapes masking. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  let end = length;
  while (end > 0 && !/[\s"',{}[\]<>]/.test(text.charAt(end))) end--;
  return `${text.slice(0, end)}…`;
}
