import { MASK } from "@mcp-rollcall/core/internal";

const AFTER_SECRET_NAME =
  /((?:token|secret|passw(?:or)?d|key|auth|cookie|credential|\bpat|_pat)[\w-]{0,20}["'”]?\s*[:=,]\s*["'“]?)((?:\\.|[^"'”,}\]&])+)/gi;
const IN_URL = /(:\/\/[^\s:/@]*:)([^\s@/]+)(?=@)/g;
const RANDOM_WORD = /()((?<![\w-])(?=[\w-]*\d)[\w-]{20,})/g;

/** Hides what may be a secret in raw text, where it can only be guessed at. Lengths stay, so that a caret does. */
export function veilSecrets(line: string): string {
  const veil = (_: string, before: string, secret: string): string => before + MASK.charAt(0).repeat(secret.length);
  return [AFTER_SECRET_NAME, IN_URL, RANDOM_WORD].reduce((text, pattern) => text.replace(pattern, veil), line);
}
