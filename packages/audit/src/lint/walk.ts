import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord, pointerTo } from "@mcp-rollcall/core/internal";

const MAPS = new Set(["properties", "patternProperties", "$defs", "definitions", "dependentSchemas"]);
const HOLDERS = new Set(
  "items prefixItems additionalItems contains additionalProperties unevaluatedProperties propertyNames anyOf oneOf allOf not if then else".split(
    " ",
  ),
);

export interface Subschema {
  schema: JsonObject;
  path: string;
}

/** A schema and all those within it. References are not followed. */
export function subschemasOf(root: unknown, rootPath: string): Subschema[] {
  const found: Subschema[] = isRecord(root) ? [{ schema: root, path: rootPath }] : [];
  for (const { schema, path } of found) {
    for (const [keyword, value] of Object.entries(schema)) {
      const hasMany = MAPS.has(keyword) ? isRecord(value) : HOLDERS.has(keyword) && Array.isArray(value);
      if (hasMany) {
        for (const [key, child] of Object.entries(value as object)) {
          if (isRecord(child)) found.push({ schema: child, path: pointerTo(pointerTo(path, keyword), key) });
        }
      } else if (HOLDERS.has(keyword) && isRecord(value)) found.push({ schema: value, path: pointerTo(path, keyword) });
    }
  }
  return found;
}

/** Calls `visit` with every string in a value, keys included. */
export function forEachText(value: unknown, path: string, visit: (text: string, path: string) => void): void {
  if (typeof value === "string") visit(value, path);
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    visit(key, pointerTo(path, key));
    forEachText(item, pointerTo(path, key), visit);
  }
}
