// Lenient readers for the notations that a secret may stand in. Each takes time in proportion to its text.

const WORD = /(?:"(?:\\[^]|[^"\\])*"|'[^']*'|\\[^]|\S)+/g;
const QUOTING = /"((?:\\[^]|[^"\\])*)"|'([^']*)'|\\([\s"'])/g;
/** A name that is no part of a path, a host or a `${reference}`, with its `=` or `:`. */
const PAIR_NAME = /(?<![\w.-]|\$\{)([\w.-]{1,80})\\?["']?[ \t]{0,8}(=>?|(?<![/@][\w.-]+):(?!\/))[ \t]*/g;
const QUOTED_VALUE = /"((?:\\.|""|[^"\\]){0,4096})"|'((?:\\.|''|[^'\\]){0,4096})'|\{((?:\}\}|[^{}]){0,4096})\}(?=;|$)/y;
/** Up to the next pair of a list, whatever separates them. */
const BARE_VALUE = /(?:(?![\s,;&|] ?[\w.-]{1,80} ?[=:]|["'](?:\s|$)).)*/y;
const PORT_OR_TAG = /^(?:v?\d[\d.]*(?:-[a-z]+)?|latest)$/;

/** The value of a text that is JSON, and otherwise `undefined`. */
export function parseJsonText(text: string): unknown {
  if (!/^\s*["[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The words of a command line, without their quotes. */
export function wordsOf(text: string): string[] {
  const unquote = (_: string, double?: string, single?: string, escaped?: string): string =>
    double?.replace(/\\(["\\$])/g, "$1") ?? single ?? escaped ?? "";
  return (text.match(WORD) ?? []).map((word) => word.replace(QUOTING, unquote));
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/**
 * The wanted pairs of a list of `name=value` or `Name: value`, such as a connection string.
 * Where a value's end is uncertain, each reading is given.
 */
export function pairsIn(text: string, isWanted: (name: string) => boolean): [name: string, value: string][] {
  const pairs: [string, string][] = [];
  const hasSemicolons = text.includes(";");
  let readUpTo = 0;
  for (const { 0: lead, 1: name = "", 2: sign, index } of text.matchAll(PAIR_NAME)) {
    // `PWD` alone is the shell's folder, but in a connection string it is the password.
    if (index < readUpTo || !isWanted(`_${name}`)) continue;
    const start = index + lead.length;
    const quoted = matchAt(QUOTED_VALUE, text, start);
    if (quoted) {
      const value = quoted[1] ?? quoted[2] ?? quoted[3] ?? "";
      pairs.push([name, value], [name, value.replace(/\\(.)|(["'}])\2/g, "$1$2")]);
      readUpTo = start + quoted[0].length;
      continue;
    }
    const bare = matchAt(BARE_VALUE, text, start)?.[0] ?? "";
    readUpTo = start + bare.length;
    if (lead.endsWith(":") && PORT_OR_TAG.test(bare)) continue;
    const hasScheme = /^(?:bearer|basic|token) /i.test(bare);
    if (!hasScheme) pairs.push([name, /^(?:\$\{[^{}]*\}|\S)*/.exec(bare)?.[0].replace(/[;,]$/, "") ?? ""]);
    // In a command line, a space ends an assignment.
    if (sign === ":" || hasScheme || hasSemicolons) pairs.push([name, bare.replace(/;$/, "")]);
  }
  return pairs;
}

/** What may be secret before the `@` of a URL, or of an address without a scheme such as `user:password@tcp(host)`. */
export function userInfoOf(address: string): string[] {
  if (!address.includes("@")) return [];
  const [, scheme, rest = ""] = /^(?:([\w+.:-]*):\/\/)?(.*)/s.exec(address) ?? [];
  const isWeb = /^(?:http|ws)s?$/i.test(scheme ?? "");
  // People leave any character of a password unescaped, so it runs to the last @ before the query.
  const firstAt = rest.indexOf("@");
  const hostAndPath = rest.slice(firstAt).replace(/[?;]\w+=.*|\s.*|\/@.*/s, "");
  const userInfo = rest.slice(0, firstAt + hostAndPath.lastIndexOf("@"));
  const [, user, password] = /^([^:/?#\s]*)(?::(.*))?$/s.exec(userInfo) ?? [];
  if (user === undefined) return [];

  if (scheme === undefined) {
    const isPackage =
      /^(?:npm|jsr|github|mailto|file)$/.test(user) || /^@(?:sha\d+:|latest$|v?\d[\d.]{0,7}$)/.test(hostAndPath);
    if (!password || isPackage || password.startsWith("\\")) return [];
    return user === "jdbc" ? [password.replace(/^[^/]*\/?/, "")] : [password];
  }
  const isHost = isWeb || /^\[|\.|^localhost$/.test(user);
  if (user.startsWith("[") || (isHost && /^\d{1,5}[/?#\s]/.test(password ?? ""))) return [];
  const isToken = (isWeb && !password) || (user.length >= 16 && !user.includes("@")) || password === "x-oauth-basic";
  return [password ?? "", isToken ? user : ""];
}
