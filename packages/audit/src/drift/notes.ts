import { isRecord, pointerTo } from "@mcp-rollcall/core/internal";
import { fingerprint } from "../canonical.js";

const SCHEMA_MAP = /^(?:properties|patternProperties|\$defs|definitions|dependentSchemas|dependencies)$/;
const SUBSCHEMA =
  /^(?:anyOf|oneOf|allOf|not|if|then|else|items|prefixItems|additional(?:Items|Properties)|contains|propertyNames)$/;
const CONSTRAINT =
  /^(?:type|enum|const|required|dependentRequired|\$ref|pattern|format|multipleOf|uniqueItems|(?:min|max)(?:imum|Length|Items|Properties|Contains)|exclusiveM(?:in|ax)imum)$/;

/** A keyword on which the inclusion test has no say, such as a description or a default. */
export interface Note {
  keyword: string;
  value: unknown;
  path: string;
  /** Stays the same when the note moves into a branch or a renamed definition. */
  identity: string;
}

export function notesIn(schema: unknown, parentPath: string, owner = ""): Note[] {
  if (Array.isArray(schema)) return schema.flatMap((each, index) => notesIn(each, pointerTo(parentPath, index), owner));
  if (!isRecord(schema)) return [];
  return Object.entries(schema).flatMap(([keyword, value]) => {
    const path = pointerTo(parentPath, keyword);
    if (CONSTRAINT.test(keyword)) return [];
    if (SUBSCHEMA.test(keyword)) return notesIn(value, path, owner);
    if (!SCHEMA_MAP.test(keyword) || !isRecord(value)) {
      return [{ keyword, value, path, identity: fingerprint([owner, keyword, value]) }];
    }
    return Object.entries(value).flatMap(([name, each]) =>
      notesIn(each, pointerTo(path, name), keyword === "properties" ? name : ""),
    );
  });
}
