import { keptEveryKey, sourceOf, stringifyJson } from "@mcp-rollcall/core/internal";

/**
 * A message as one line that every parser reads as we did. It keeps its own text, with every number as it was written,
 * unless that repeats a key: parsers differ in which one counts.
 */
export function lineOf(message: unknown): string {
  const rewritten = stringifyJson(message);
  const source = sourceOf(message)?.trim();
  if (source === undefined || source === rewritten || !keptEveryKey(source, message, Infinity)) return rewritten;
  // In JSON these can only be white space. Some readers end a line at either.
  return source.replace(/[\r\n]/g, " ");
}
