import type { JsonObject } from "./json.js";

/** Adds one key to a JSON Pointer. */
export const pointerTo = (path: string, key: string | number): string =>
  `${path}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;

/** Text that is not valid percent-encoding stays as it is. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What a `$ref` such as `#/$defs/name` points at within `root`. Gives `undefined` for any other kind of reference. */
export function resolveLocalRef(reference: string, root: JsonObject): unknown {
  const [start, ...segments] = reference.split("/");
  if (start !== "#") return undefined;
  let value: unknown = root;
  for (const segment of segments) {
    if (typeof value !== "object" || value === null) return undefined;
    const written = segment.replaceAll("~1", "/").replaceAll("~0", "~");
    // A reference is a URI, but many generators leave a key's percent signs as they are.
    const key = Object.hasOwn(value, written) ? written : percentDecoded(written);
    value = Object.hasOwn(value, key) ? (value as JsonObject)[key] : undefined;
  }
  return value;
}
