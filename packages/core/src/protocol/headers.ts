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
const DATA = new Set(["default", "const", "enum", "examples"]);
const MAPS = new Set(["properties", "patternProperties", "$defs", "definitions", "dependentSchemas"]);

/** The arguments that a schema wants mirrored into headers, and each place where it asks for that wrongly. */
export function headerParametersOf(schema: JsonObject): { parameters: HeaderParameter[]; faults: HeaderFault[] } {
  const parameters: HeaderParameter[] = [];
  const faults: HeaderFault[] = [];
  const taken = new Set<string>();

  function judge({ [KEYWORD]: name, type }: JsonObject, keys: string[] | undefined): string | undefined {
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
  function visit(node: unknown, path: string, keys: string[] | undefined): void {
    if (Array.isArray(node)) return node.forEach((item, index) => visit(item, pointerTo(path, index), undefined));
    if (!isRecord(node)) return;
    const message = KEYWORD in node ? judge(node, keys) : undefined;
    if (message) faults.push({ path: pointerTo(path, KEYWORD), message });
    for (const [key, value] of Object.entries(node)) {
      if (typeof value !== "object" || DATA.has(key)) continue;
      if (!MAPS.has(key) || !isRecord(value)) visit(value, pointerTo(path, key), undefined);
      else {
        for (const [name, child] of Object.entries(value)) {
          visit(
            child,
            pointerTo(pointerTo(path, key), name),
            key === "properties" && keys ? [...keys, name] : undefined,
          );
        }
      }
    }
  }
  visit(schema, "", []);
  return { parameters, faults };
}

/** A value that a header cannot carry as it is goes in the specification's base64 wrapping. */
function headerValue(text: string): string {
  if (/^(?:[!-~](?:[ -~]*[!-~])?)?$/.test(text) && !/^=\?base64\?.*\?=$/.test(text)) return text;
  return `=?base64?${btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""))}?=`;
}

/** The `Mcp-Name` and `Mcp-Param-*` headers of a modern request. */
export function requestHeaders(
  method: string,
  params: JsonObject,
  parameters: readonly HeaderParameter[],
): Record<string, string> {
  const name =
    method === "resources/read" ? params.uri : /^(?:tools\/call|prompts\/get)$/.test(method) ? params.name : undefined;
  const mirrored = parameters.map(({ name: suffix, keys }): [string, unknown] => [
    `Mcp-Param-${suffix}`,
    keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), params.arguments),
  ]);
  const present = [["Mcp-Name", name] as const, ...mirrored].filter(([, value]) =>
    /^(?:string|number|boolean)$/.test(typeof value),
  );
  return Object.fromEntries(present.map(([header, value]) => [header, headerValue(String(value))]));
}
