import { keptEveryKey, sourceOf, stringifyJson } from "@mcp-rollcall/core/internal";

/** Up to this length, writing a message anew is the quickest way to see that its text is plain. */
const SHORT_TEXT = 2000;

/**
 * A message as one line that every parser reads as we did. It keeps its own text, with every number as it was written,
 * unless that repeats a key: parsers differ in which one counts.
 */
export function lineOf(message: unknown): string {
  const source = sourceOf(message)?.trim();
  if (source === undefined) return stringifyJson(message);
  if (source.length <= SHORT_TEXT && source === stringifyJson(message)) return source;
  if (!keptEveryKey(source, message, Infinity)) return stringifyJson(message);
  // In JSON these can only be white space. Some readers end a line at either.
  return source.replaceAll("\r", " ").replaceAll("\n", " ");
}
