// The lines that an edit changes, made fit to show.
import type { ServerEntry } from "@mcp-rollcall/core";
import { MASK, Secrets, secretsOfData, secretsOfEntry } from "@mcp-rollcall/core/internal";
import { isLiteral } from "../masking.js";

/** Each pattern has two groups: what leads up to a likely secret, and the secret. */
const AFTER_SECRET_NAME =
  /((?:token|secret|passw(?:or)?d|key|auth|cookie|credential|\bpat|_pat)[\w-]{0,20}["'”]?\s*[:=,]\s*["'“]?)((?:\\.|[^"'”,}\]&])+)/gi;
const URL_PASSWORD = /(:\/\/[^\s:/@]*:)([^\s@/]+)(?=@)/g;
const RANDOM_WORD = /()((?<![\w-])(?=[\w-]*\d)[\w-]{20,})/g;

/** Masks text that belongs to no parsed entry, where secrets can only be guessed. It keeps the length, for a caret. */
export function maskRawText(text: string): string {
  const mask = (_: string, before: string, secret: string): string => before + MASK.charAt(0).repeat(secret.length);
  return text.replace(AFTER_SECRET_NAME, mask).replace(URL_PASSWORD, mask).replace(RANDOM_WORD, mask);
}

/** Up to the end of the line, in any of the formats. */
const COMMENT = /(?<=\/\*|(?<!:)\/\/|(?:^|\s)#).*/g;

/**
 * The texts of a file before and after an edit, line for line, for a diff. From the first line that differs to the
 * last, they are without secrets: those of any server, of any other setting in the file, and of comments.
 */
export function maskedVersions(
  before: { text: string; parsed: { value: unknown } },
  after: { text: string; parsed: { value: unknown } },
  servers: Record<string, ServerEntry>,
): [before: string, after: string] {
  const oldLines = before.text.split(/\r\n?|\n/);
  const newLines = after.text.split(/\r\n?|\n/);
  const start = sharedLength(oldLines, newLines);
  const sharedEnd = sharedLength(oldLines.slice(start).reverse(), newLines.slice(start).reverse());

  const secrets = new Secrets();
  const ofServers = Object.values(servers).flatMap((entry) => secretsOfEntry(entry).map(({ value }) => value));
  const ofFile = secretsOfData("", [before.parsed.value, after.parsed.value, before.text.match(COMMENT)]);
  for (const value of [...ofServers, ...ofFile].filter(isLiteral)) secrets.add(value);

  const mask = (lines: string[]): string =>
    lines
      .map((line, index) => (index >= start && index < lines.length - sharedEnd ? secrets.mask(line) : line))
      .join("\n");
  return [mask(oldLines), mask(newLines)];
}

function sharedLength(lines: string[], others: string[]): number {
  const firstDifferent = lines.findIndex((line, index) => line !== others[index]);
  return firstDifferent < 0 ? lines.length : firstDifferent;
}
