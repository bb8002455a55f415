// All masking of this package: findings, summaries, excerpts and changed lines go through these functions.
import type { ServerEntry } from "@mcp-rollcall/core";
import { isRecord, MASK, Secrets, secretsOfArguments, secretsOfUrl, secretsOfValue } from "@mcp-rollcall/core/internal";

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
export function writtenSecrets({
  command = [],
  url = "",
  env = {},
  headers = {},
  oauth,
}: ServerEntry): WrittenSecret[] {
  const found = [
    ...secretsOfArguments(command).map((value) => ({ value, where: "args" })),
    ...secretsOfUrl(url).map((value) => ({ value, where: "url" })),
  ];
  for (const map of [env, headers, isRecord(oauth) ? oauth : {}]) {
    for (const [where, text] of Object.entries(map)) {
      if (typeof text === "string") found.push(...secretsOfValue(where, text).map((value) => ({ value, where })));
    }
  }
  return found.filter(({ value }) => value.length >= MIN_SECRET_LENGTH && isLiteral(value));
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
