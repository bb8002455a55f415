import type { ServerEntry } from "@mcp-rollcall/core";
import {
  isRecord,
  isSecretName,
  MASK,
  secretsOfArguments,
  secretsOfUrl,
  secretsOfValue,
} from "@mcp-rollcall/core/internal";

const REFERENCE = /\$\{|\{(?:env|file):|^\$\w+$|\s\$\w+$/;
/** Whole values only, and without digits, so that no real secret passes for one. */
const PLACEHOLDER =
  /^(?:<[^<>]*>|[A-Z]+(?:_[A-Z]+)+|[A-Za-z_ /.-]*(?:[Yy]our|[Hh]ere$|[Xx]{4}|change_?me|replace|placeholder|path\/to|\.{3})[A-Za-z_ /.-]*|\*+)$/;

const isLiteral = (value: string): boolean =>
  !REFERENCE.test(value) && !PLACEHOLDER.test(value.replace(/^Bearer /, ""));

/** Secrets that stand in the entry itself, each with the key or word that it is found by. */
export function writtenSecrets({
  command = [],
  url = "",
  env = {},
  headers = {},
  oauth,
}: ServerEntry): { value: string; where: string }[] {
  const named = [env, headers, isRecord(oauth) ? oauth : {}].flatMap((map) => Object.entries(map));
  return [
    ...secretsOfArguments(command).map((value) => ({ value, where: "args" })),
    ...secretsOfUrl(url).map((value) => ({ value, where: "url" })),
    ...named.flatMap(([where, text]) =>
      (typeof text === "string" ? secretsOfValue(where, text) : []).map((value) => ({ value, where })),
    ),
  ].filter(({ value }) => value.length >= 4 && isLiteral(value));
}

/** A function that masks the entry's written secrets, and leaves variables and placeholders as they are. */
export function maskerOf(entry: ServerEntry): (text: string) => string {
  const secrets = writtenSecrets(entry).sort((a, b) => b.value.length - a.value.length);
  const forms = secrets.flatMap(({ value }) => [JSON.stringify(value).slice(1, -1), value]);
  return (text) => forms.reduce((masked, form) => masked.replaceAll(form, MASK), text);
}

export function sendsCredentialsInClear({ url = "", headers = {}, envHeaders }: ServerEntry): boolean {
  if (!/^http:/i.test(url) || !URL.canParse(url)) return false;
  const isLocal = /^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1\]|(?:.*\.)?localhost)$/.test(new URL(url).hostname);
  return (
    !isLocal && (Object.keys(headers).some(isSecretName) || envHeaders !== undefined || secretsOfUrl(url).length > 0)
  );
}
