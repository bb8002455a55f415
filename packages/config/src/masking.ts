// All masking of this package: findings, summaries, excerpts and changed lines go through these functions.
import type { ServerEntry } from "@mcp-rollcall/core";
import { MASK, Secrets, secretsOfData, secretsOfEntry } from "@mcp-rollcall/core/internal";

const REFERENCE = /\$\{|\{(?:env|file):|^\$\w+$|\s\$\w+$/;
/** Whole values only, and without digits, so that no real secret passes for one. */
const PLACEHOLDER =
  /^(?:<[^<>]*>|[A-Z]+(?:_[A-Z]+)+|[A-Za-z_ /.-]*(?:[Yy]our|[Hh]ere$|[Xx]{4}|change_?me|replace|placeholder|path\/to|\.{3})[A-Za-z_ /.-]*|\*+)$/;

const isLiteral = (value: string): boolean =>
  !REFERENCE.test(value) && !PLACEHOLDER.test(value.replace(/^Bearer /, ""));

const MIN_SECRET_LENGTH = 4;

export interface WrittenSecret {
  value: string;
  /** The key that it stands under. */
  where: string;
}

/** Secrets that stand in the entry itself. Variables and placeholders are not among them. */
export function writtenSecrets(entry: ServerEntry): WrittenSecret[] {
  return secretsOfEntry(entry).filter(
    ({ value, isGuess }) => !isGuess && value.length >= MIN_SECRET_LENGTH && isLiteral(value),
  );
}

/** A function that masks the entry's written secrets, and leaves variables and placeholders as they are. */
export function maskerOf(entry: ServerEntry): (text: string) => string {
  const secrets = new Secrets();
  for (const { value } of writtenSecrets(entry)) secrets.add(value);
  return (text) => secrets.mask(text);
}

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
