import type { ServerEntry } from "../entry.js";
import { isRecord, mapStrings } from "../json.js";
import { percentDecoded } from "../json-pointer.js";

export const MASK = "***";

/** A quick first look, which most names do not pass. */
const MAY_BE_SECRET = /tok|sec|pass|cred|key|auth|cook|sig|pat(?!h)|pw|jwt|bear|dsn/i;
const SECRET_WORD =
  /(?:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|private)key|_pwd|authorization|cookie|signature)(?![a-z])|(?:^|_)(?:key|keys|pat|pass|pw|auth|sig|jwt|bearer|dsn)(?:_|$)/;
/** A name such as `TOKEN_FILE` says where a secret is, and holds none. */
const POINTS_ELSEWHERE = /_(?:file|path|dir|url|uri|endpoint|sock|type|mode|method|name|var|header|enabled|limit)$/;
const KEY_SHAPE = /^(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)[\w.-]{12,}$/;
const PLAIN_HEADER = /^(?:accept(?:-.*)?|content-type|user-agent|mcp-protocol-version)$/i;
const URL_IN_TEXT = /\b[a-z][a-z\d+.-]{1,30}:\/\/[^\s"'<>]+/gi;
/** Masking anything shorter would garble ordinary text and tell a reader the secret by its gaps. */
const MIN_SECRET_LENGTH = 4;

/** Whether a variable, flag, header or query parameter of this name is likely to hold a secret. */
export function isSecretName(name: string): boolean {
  if (!MAY_BE_SECRET.test(name)) return false;
  const words = name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z]+/g, "_");
  return SECRET_WORD.test(words) && !POINTS_ELSEWHERE.test(words);
}

export function isSecretShape(value: string): boolean {
  return value.length > 14 && KEY_SHAPE.test(value);
}

const looksRandom = (text: string): boolean =>
  /^[\w+=~-]{24,}$/.test(text) && /\d.*\d/.test(text) && /[a-z]/i.test(text);

/** The password, keys and key-like path segments of a URL, as written. */
export function secretsOfUrl(url: string): string[] {
  if (!/[@?#;&]|[^/]{16}/.test(url)) return [];
  const [, user, password] = /^[^/]*\/\/([^/?#:]*?)(?::([^/?#]*))?@/.exec(url) ?? [];
  // A long user name with no password is a token.
  const userToken = user && user.length >= 16 ? user : "";
  const found = [password ?? userToken];
  for (const [, name = "", value = ""] of url.matchAll(/[?&;#]([^=&;#?]+)=([^&;#]*)/g)) {
    if (isSecretName(name) || isSecretShape(value) || looksRandom(value)) found.push(value);
  }
  const segments = url.replace(/[?#].*/s, "").split("/");
  found.push(...segments.slice(3).filter((segment) => isSecretShape(segment) || looksRandom(segment)));
  return found.filter(Boolean);
}

/** The secrets in one named value, such as a variable. */
export function secretsOfValue(name: string, value: string): string[] {
  if (isSecretName(name) || isSecretShape(value)) return /^(?:true|false|none|null)$/i.test(value) ? [] : [value];
  if (value.startsWith("{")) {
    const members = [...value.matchAll(/"([\w-]{1,80})"\s*:\s*"([^"]*)"/g)];
    return members.flatMap(([, key = "", text = ""]) => secretsOfValue(key, text));
  }
  const inUrls = value.includes("://") ? (value.match(URL_IN_TEXT) ?? []).flatMap(secretsOfUrl) : [];
  if (!value.includes("=")) return inUrls;
  const settings = [...value.matchAll(/(?:^|[; ])(\w{1,40})=([^; ]+)/g)];
  return [...inUrls, ...settings.flatMap(([, key, text = ""]) => (isSecretName(`_${key}`) ? text : []))];
}

/** The secrets in an argv: `--token X`, `--token=X`, `KEY=X`, `Header: X`, and URLs. */
export function secretsOfArguments(argv: readonly string[]): string[] {
  return argv.flatMap((argument, index): string[] => {
    const flag = argv[index - 1] ?? "";
    if (/^--?[\w-]+$/.test(flag) && isSecretName(flag) && !argument.startsWith("-")) return [argument];
    const [, name, value = ""] =
      /^(?:--[\w-]+=(?=[\w-]+[=:](?!\/)))?([\w-]+)(?:=|:(?!\/)\s*)(.*)$/s.exec(argument) ?? [];
    if (name !== undefined && /^(?:--header|-H)$/.test(flag) && !PLAIN_HEADER.test(name)) return [value];
    const words = argument.split(/\s+/);
    if (name === undefined && words.length > 1 && !argument.startsWith("{")) return secretsOfArguments(words);
    return secretsOfValue(name ?? "", name === undefined ? argument : value);
  });
}

/** Headers for a trace. Those that carry credentials are masked whatever their value. Names must be in lower case. */
export function maskHeaders(headers: Record<string, string | undefined>): Record<string, string> {
  const isCredential = (name: string): boolean => /^(?:(?:proxy-)?authorization|(?:set-)?cookie)$/.test(name);
  return Object.fromEntries(
    Object.entries(headers).map(([name, value = ""]) => [name, isCredential(name) ? MASK : value]),
  );
}

function basicPassword(base64: string): string {
  try {
    return atob(base64).replace(/^[^:]*:(?=.)|:$/, "");
  } catch {
    return "";
  }
}

/** The secrets of one server, and the masking of them. */
export class Secrets {
  /** Longest first, so that a secret which contains another is masked whole. */
  #all: string[] = [];
  /** Those that cannot be mistaken for ordinary words, and are therefore masked in definitions and results too. */
  #distinct: string[] = [];

  add(value: string, { distinct = true } = {}): void {
    const bare = value.trim().replace(/^(?:bearer|basic|token|apikey)\s+/i, "");
    if (bare.length < MIN_SECRET_LENGTH || this.#all.includes(bare)) return;
    const lines = bare.includes("\n") ? bare.split(/\r?\n/).filter((line) => line.length >= 16) : [];
    // Messages are clipped between words before they are masked.
    const clipped = [...bare.slice(0, 300).matchAll(/(?<=.{4})[\s"',{}[\]<>]/g)].map(
      ({ index }) => `${bare.slice(0, index)}…`,
    );
    const urlForm = bare.replace(/[ -~]/g, encodeURIComponent);
    const forms = [
      ...new Set([bare, percentDecoded(bare), urlForm, JSON.stringify(bare).slice(1, -1), ...lines, ...clipped]),
    ];
    const longestFirst = (list: string[]): string[] => [...list, ...forms].sort((a, b) => b.length - a.length);
    this.#all = longestFirst(this.#all);
    const isNoWord = bare.length >= 16 || (bare.length >= 8 && /\d/.test(bare));
    if (distinct && isNoWord) this.#distinct = longestFirst(this.#distinct);
  }

  addEntry(entry: ServerEntry): void {
    const strings = (map: unknown): [string, string][] =>
      Object.entries(isRecord(map) ? map : {}).filter((pair): pair is [string, string] => typeof pair[1] === "string");
    if (entry.command ?? entry.args) {
      const argv = [entry.command, entry.args].flat().filter((word) => typeof word === "string");
      for (const secret of secretsOfArguments(argv)) this.add(secret);
    }
    for (const map of [entry, entry.env, entry.headers, entry.oauth]) {
      for (const [name, value] of strings(map)) {
        for (const secret of secretsOfValue(name, value)) this.add(secret);
      }
    }
    for (const [name, value] of strings(entry.headers)) {
      if (/^cookie$/i.test(name)) {
        for (const [, cookie = ""] of value.matchAll(/=([^;]+)/g)) this.add(cookie);
      }
      if (/^basic /i.test(value)) this.add(basicPassword(value.slice(6)));
      if (!PLAIN_HEADER.test(name)) this.add(value, { distinct: looksRandom(value) });
    }
  }

  /** For errors, warnings, traces and what a server printed. */
  readonly mask = (text: string): string => replaceEach(text, this.#all);

  /** For definitions and results, which must otherwise stay as they were sent. */
  maskData<Value>(value: Value): Value {
    if (this.#distinct.length === 0) return value;
    const text = JSON.stringify(value) ?? "";
    const present = this.#distinct.some((secret) => text.includes(secret));
    return present ? mapStrings(value, (each) => replaceEach(each, this.#distinct)) : value;
  }
}

function replaceEach(text: string, secrets: readonly string[]): string {
  return secrets.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}
