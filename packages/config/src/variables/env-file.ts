import { readFileSync } from "node:fs";
import { decode, type DecodingFault } from "@mcp-rollcall/files";
import { loadDotenv } from "../syntax/parsers.cjs";

/** A file that an entry refers to. It has no `text` if it cannot be read, or cannot be decoded exactly. */
export interface ReferencedFile {
  text?: string;
  fault?: DecodingFault;
}

export function readReferencedFile(file: string): ReferencedFile {
  try {
    const { text, fault } = decode(readFileSync(file));
    return fault ? { fault } : { text };
  } catch {
    return {};
  }
}

export const parseEnvFile = (text: string): Record<string, string> => loadDotenv().parse(text);

/** Ignores what a map inherits, such as `constructor`. */
export function ownValue<Value>(map: Record<string, Value> | undefined, key: string): Value | undefined {
  return map && Object.hasOwn(map, key) ? map[key] : undefined;
}
