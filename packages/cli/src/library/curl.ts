import { resolveEntry } from "@mcp-rollcall/config";
import type { JsonRpcMessage, Rehearsal, ServerEntry } from "@mcp-rollcall/core";
import { escapeUnits, secretsOfUrl } from "@mcp-rollcall/core/internal";
import type { CommonOptions } from "./defaults.js";
import { shellQuote } from "./shell-quote.js";

const PLAIN_HEADER = /^(?:accept(?:-.*)?|content-type|user-agent)$/i;
/** Brackets a variable's name within a text. No URL or header can hold it. */
const MARK = "\0";

/** Plain ASCII, so that nothing in it can act on a terminal. */
const asciiJson = (value: unknown): string => JSON.stringify(value).replace(/[^ -~]/g, escapeUnits);

/** A shell script that repeats a request with curl. The entry's variables stay variables, and its secrets become some. */
export function toCurlScript(
  entry: ServerEntry,
  rehearsal: Rehearsal,
  { inputs }: Pick<CommonOptions, "inputs"> = {},
): string {
  const needed = new Map<string, string>();
  const variable = (name: string, meaning: string = "the value that the config uses"): string => {
    const safe = name.replace(/\W|^(?=\d)/g, "_");
    needed.set(safe, meaning);
    return MARK + safe + MARK;
  };
  const word = (text: string): string =>
    text
      .split(MARK)
      .map((part, index) => (index % 2 === 1 ? `"\${${part}}"` : part && shellQuote(part)))
      .join("");

  const { url = "", headers = {} } = resolveEntry(entry, { inputs, standIn: variable });
  const secrets = secretsOfUrl(url).filter((secret) => !secret.includes(MARK));
  const address = secrets.reduce(
    (text, secret, index) =>
      text.replace(secret, () => variable(`MCP_URL_SECRET_${index + 1}`, "the secret in the URL")),
    url,
  );
  const configured = Object.entries(headers).map(([name, value]) => {
    const scheme = /^(?:Bearer|Basic) /i.exec(value)?.[0] ?? "";
    const isLiteral = !value.includes(MARK) && !PLAIN_HEADER.test(name);
    return `${name}: ${isLiteral ? scheme + variable(`MCP_${name.toUpperCase()}`, `the secret of the ${name} header`) : value}`;
  });

  const hasOwnToken = Object.keys(headers).some((name) => /^authorization$/i.test(name));
  // A token from `login` stays in its store, so the script takes one if it is given.
  const token = hasOwnToken ? [] : ['${MCP_TOKEN:+-H "Authorization: Bearer $MCP_TOKEN"}'];
  const header = (text: string): string =>
    text.endsWith(": ") ? `-H ${word(`${text.slice(0, -2)};`)}` : `-H ${word(text)}`;
  const post = (message: JsonRpcMessage): string => `--data-binary ${shellQuote(asciiJson(message))}`;
  const common = ["Content-Type: application/json", "Accept: application/json, text/event-stream", ...configured].map(
    header,
  );
  const version = header(`MCP-Protocol-Version: ${rehearsal.protocolVersion}`);
  const ongoing = rehearsal.handshake.length > 0 ? `${version} \${session:+-H "Mcp-Session-Id: $session"}` : version;
  const own = Object.entries(rehearsal.headers).map(([name, value]) => header(`${name}: ${value}`));
  const [initialize, initialized] = rehearsal.handshake;

  const lines = [
    "#!/bin/sh",
    "set -eu",
    ...[...needed].map(([name, meaning]) => `: "\${${name}:?set it to ${meaning.replace(/[^\w -]/g, "")}}"`),
    "scratch=$(mktemp -d)",
    `trap 'rm -rf "$scratch"' EXIT`,
    "",
    "mcp() {",
    [
      '  curl -sS -N --globoff --fail-with-body --location --post301 --post302 -b "$scratch/cookies" -c "$scratch/cookies"',
      ...common,
      ...token,
      `"$@" ${word(address)}`,
    ].join(" \\\n    "),
    "}",
    "",
    ...(initialize && initialized
      ? [
          `mcp -D "$scratch/headers" -o /dev/null ${post(initialize)}`,
          `session=$(tr -d '\\r' <"$scratch/headers" | awk 'tolower($1) == "mcp-session-id:" { print $2 }')`,
          `mcp ${ongoing} -o /dev/null ${post(initialized)}`,
        ]
      : []),
    [`mcp ${ongoing}`, ...own, post(rehearsal.request)].join(" \\\n  "),
    "echo",
    ...(initialize ? [`[ -z "$session" ] || mcp ${ongoing} -X DELETE -o /dev/null 2>/dev/null || true`] : []),
  ];
  return `${lines.join("\n")}\n`;
}
