import { stringifyJson } from "./json.js";

const REPAIRABLE = /"[^"\\]*(?:\\.[^"\\]*)*"|-?Infinity|NaN/gs;
const MAX_REPAIR_LENGTH = 8 * 1024 * 1024;

const sources = new WeakMap<object, string>();

/** As `JSON.parse`. It keeps the text for as long as the message lives, since parsing rounds large integers. */
export function parseStrictMessage(text: string): unknown {
  return keepSource(JSON.parse(text), text);
}

/** Notes the JSON that a message stands for. The message must not be changed afterwards. */
export function keepSource(message: unknown, text: string): unknown {
  if (typeof message === "object" && message !== null) sources.set(message, text);
  return message;
}

/** The JSON that a message was parsed from, if it was parsed here. */
export function sourceOf(message: unknown): string | undefined {
  return typeof message === "object" && message !== null ? sources.get(message) : undefined;
}

/** The JSON to send. A message that is only passed on keeps its text, with every number as it was written. */
export function jsonToSend(message: unknown): string {
  return sourceOf(message) ?? stringifyJson(message);
}

/**
 * Parses a message, repairing what Python's `json.dumps` and hand-built strings get wrong: `NaN`, `Infinity`, and raw
 * control characters in strings. Gives `undefined` for anything else that is not JSON.
 */
export function parseMessage(text: string, warn: (code: string, message: string) => void): unknown {
  try {
    return parseStrictMessage(text);
  } catch {
    if (text.length > MAX_REPAIR_LENGTH) return undefined;
  }
  try {
    const escape = (character: string): string => JSON.stringify(character).slice(1, -1);
    const repair = (token: string): string => (token.startsWith('"') ? token.replace(/[\x00-\x1f]/g, escape) : "null");
    const message = parseStrictMessage(text.replace(REPAIRABLE, repair));
    warn("invalid-json", "A message has NaN, Infinity or a raw control character, which JSON forbids.");
    return message;
  } catch {
    return undefined;
  }
}
