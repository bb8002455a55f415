import { isRecord, type JsonObject, preview } from "../json.js";
import { pointerTo } from "../json-pointer.js";

export interface HeaderParameter {
  /** What follows `Mcp-Param-`. */
  name: string;
  /** The keys that lead to the argument. */
  keys: string[];
}

export interface HeaderFault {
  /** A JSON Pointer into the schema. */
  path: string;
  message: string;
}

const KEYWORD = "x-mcp-header";
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
/** These hold data, in which the keyword means nothing. */
const DATA_KEYWORDS = new Set(["default", "const", "enum", "examples"]);
const SCHEMA_MAP_KEYWORDS = new Set(["properties", "patternProperties", "$defs", "definitions", "dependentSchemas"]);

/** The arguments that a schema wants mirrored into headers, and each place where it asks for that wrongly. */
export function headerParametersOf(schema: JsonObject): { parameters: HeaderParameter[]; faults: HeaderFault[] } {
  const parameters: HeaderParameter[] = [];
  const faults: HeaderFault[] = [];
  const taken = new Set<string>();

  /** Adds the parameter, or says what is wrong with it. */
  function addParameter({ [KEYWORD]: name, type }: JsonObject, keys: string[] | undefined): string | undefined {
    const types = [type].flat().filter((each) => each !== "null");
    if (typeof name !== "string" || !TOKEN.test(name)) return `${preview(name)} is not a valid header name`;
    if (!keys?.length) return `${name} is not on a property that is reached through "properties" alone`;
    if (types.length === 0 || !types.every((each) => each === "string" || each === "integer" || each === "boolean")) {
      return `${name} is on a property that is not a string, an integer or a boolean`;
    }
    if (taken.has(name.toLowerCase())) return `${name} is used twice`;
    taken.add(name.toLowerCase());
    parameters.push({ name, keys });
    return undefined;
  }
  /** `keys` leads to the argument, as long as the way to `node` has gone through `properties` alone. */
  function walk(node: unknown, path: string, keys: string[] | undefined): void {
    if (Array.isArray(node)) return node.forEach((item, index) => walk(item, pointerTo(path, index), undefined));
    if (!isRecord(node)) return;
    const message = KEYWORD in node ? addParameter(node, keys) : undefined;
    if (message) faults.push({ path: pointerTo(path, KEYWORD), message });
    for (const [keyword, value] of Object.entries(node)) {
      if (typeof value !== "object" || DATA_KEYWORDS.has(keyword)) continue;
      const keywordPath = pointerTo(path, keyword);
      if (!SCHEMA_MAP_KEYWORDS.has(keyword) || !isRecord(value)) {
        walk(value, keywordPath, undefined);
        continue;
      }
      for (const [name, child] of Object.entries(value)) {
        const childKeys = keyword === "properties" && keys ? [...keys, name] : undefined;
        walk(child, pointerTo(keywordPath, name), childKeys);
      }
    }
  }
  walk(schema, "", []);
  return { parameters, faults };
}
