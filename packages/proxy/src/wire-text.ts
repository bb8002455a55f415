import { jsonToSend, keptEveryKey, sourceOf, stringifyJson } from "@mcp-rollcall/core/internal";

/**
 * A message as one line that every parser reads as we did. It keeps its own text, with every number as it was written,
 * unless that repeats a key: parsers differ in which one counts.
 */
export function lineOf(message: unknown): string {
  const source = sourceOf(message);
  if (source !== undefined && !keptEveryKey(source, message, Infinity)) return stringifyJson(message);
  const text = jsonToSend(message).trim();
  // In JSON these can only be white space. Some readers end a line at either.
  return text.includes("\n") || text.includes("\r") ? text.replace(/[\r\n]/g, " ") : text;
}
