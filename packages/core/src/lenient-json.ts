const REPAIRABLE = /"[^"\\]*(?:\\.[^"\\]*)*"|-?Infinity|NaN/gs;
const MAX_REPAIR_LENGTH = 8 * 1024 * 1024;

/**
 * Parses a message, repairing what Python's `json.dumps` and hand-built strings get wrong: `NaN`, `Infinity`, and raw
 * control characters in strings. Gives `undefined` for anything else that is not JSON.
 */
export function parseMessage(text: string, warn: (code: string, message: string) => void): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.length > MAX_REPAIR_LENGTH) return undefined;
  }
  try {
    const escape = (character: string): string => JSON.stringify(character).slice(1, -1);
    const repair = (token: string): string => (token.startsWith('"') ? token.replace(/[\x00-\x1f]/g, escape) : "null");
    const message: unknown = JSON.parse(text.replace(REPAIRABLE, repair));
    warn("invalid-json", "A message has NaN, Infinity or a raw control character, which JSON forbids.");
    return message;
  } catch {
    return undefined;
  }
}
