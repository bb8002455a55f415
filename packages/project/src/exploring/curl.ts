import { resolveEntry } from "@mcp-rollcall/config";
import type { JsonRpcMessage, Rehearsal, ServerEntry, Session } from "@mcp-rollcall/core";
import { escapeUnits, secretsOfUrl } from "@mcp-rollcall/core/internal";
import { ProjectError } from "../error.js";
import { type CommonOptions, contextOf } from "../options.js";
import { shellQuote } from "../shell-quote.js";
import type { PreparedRequest } from "./requests.js";

type CurlOptions = Pick<CommonOptions, "inputs" | "env" | "cwd">;

const PLAIN_HEADER = /^(?:accept(?:-.*)?|content-type|user-agent)$/i;
/** Brackets a variable's name within a text. No URL or header can hold it. */
const MARK = "\0";

/** Where a request goes, with marked variables in place of the entry's references and secrets. */
interface Endpoint {
  url: string;
  headers: [name: string, value: string][];
  /** What each variable must be set to. */
  variables: Map<string, string>;
}

function endpointOf(entry: ServerEntry, options: CurlOptions): Endpoint {
  const variables = new Map<string, string>();
  const variable = (name: string, meaning = "the value that the config uses"): string => {
    const safeName = name.replace(/\W|^(?=\d)/g, "_");
    variables.set(safeName, meaning);
    return MARK + safeName + MARK;
  };
  const resolved = resolveEntry(entry, { ...contextOf(options), inputs: options.inputs, standIn: variable });

  let url = resolved.url ?? "";
  const secrets = secretsOfUrl(url).filter((secret) => !secret.includes(MARK));
  for (const [index, secret] of secrets.entries()) {
    url = url.replace(secret, () => variable(`MCP_URL_SECRET_${index + 1}`, "the secret in the URL"));
  }
  const headers = Object.entries(resolved.headers ?? {}).map(([name, value]): [string, string] => {
    if (value.includes(MARK) || PLAIN_HEADER.test(name)) return [name, value];
    const scheme = /^(?:Bearer|Basic) /i.exec(value)?.[0] ?? "";
    return [name, scheme + variable(`MCP_${name.toUpperCase()}`, `the secret of the ${name} header`)];
  });
  return { url, headers, variables };
}

/** One shell word, in which only the marked variables expand. */
function shellWord(text: string): string {
  const parts = text.split(MARK).map((part, index) => {
    const isVariable = index % 2 === 1;
    return isVariable ? `"\${${part}}"` : part && shellQuote(part);
  });
  return parts.join("");
}

/** curl drops a header that has no value, unless it is written as `Name;`. */
function headerFlag(name: string, value: string): string {
  return `-H ${shellWord(value === "" ? `${name};` : `${name}: ${value}`)}`;
}

/** The JSON is plain ASCII, so that nothing in it can act on a terminal. */
function bodyFlag(message: JsonRpcMessage): string {
  return `--data-binary ${shellQuote(JSON.stringify(message).replace(/[^ -~]/g, escapeUnits))}`;
}

/** Defines `mcp`, which sends one request to the endpoint. */
function sendFunction({ url, headers }: Endpoint): string[] {
  const hasOwnToken = headers.some(([name]) => /^authorization$/i.test(name));
  const words = [
    '  curl -sS -N --globoff --fail-with-body --location --post301 --post302 -b "$scratch/cookies" -c "$scratch/cookies"',
    headerFlag("Content-Type", "application/json"),
    headerFlag("Accept", "application/json, text/event-stream"),
    ...headers.map(([name, value]) => headerFlag(name, value)),
    // A token from `login` stays in its store, so the script takes one if it is given.
    ...(hasOwnToken ? [] : ['${MCP_TOKEN:+-H "Authorization: Bearer $MCP_TOKEN"}']),
    `"$@" ${shellWord(url)}`,
  ];
  return ["mcp() {", words.join(" \\\n    "), "}"];
}

function exchange({ protocolVersion, handshake, request, headers }: Rehearsal): string[] {
  const version = headerFlag("MCP-Protocol-Version", protocolVersion);
  const ownHeaders = Object.entries(headers).map(([name, value]) => headerFlag(name, value));
  const send = (command: string): string[] => [[command, ...ownHeaders, bodyFlag(request)].join(" \\\n  "), "echo"];
  const [initialize, initialized] = handshake;
  if (!initialize || !initialized) return send(`mcp ${version}`);

  const inSession = `mcp ${version} \${session:+-H "Mcp-Session-Id: $session"}`;
  return [
    `mcp -D "$scratch/headers" -o /dev/null ${bodyFlag(initialize)}`,
    `session=$(tr -d '\\r' <"$scratch/headers" | awk 'tolower($1) == "mcp-session-id:" { print $2 }')`,
    `${inSession} -o /dev/null ${bodyFlag(initialized)}`,
    ...send(inSession),
    `[ -z "$session" ] || ${inSession} -X DELETE -o /dev/null 2>/dev/null || true`,
  ];
}

/** A shell script that repeats a request with curl. The entry's variables stay variables, and its secrets become some. */
export function toCurlScript(entry: ServerEntry, rehearsal: Rehearsal, options: CurlOptions = {}): string {
  const endpoint = endpointOf(entry, options);
  const lines = [
    "#!/bin/sh",
    "set -eu",
    ...[...endpoint.variables].map(
      ([name, meaning]) => `: "\${${name}:?set it to ${meaning.replace(/[^\w -]/g, "")}}"`,
    ),
    "scratch=$(mktemp -d)",
    `trap 'rm -rf "$scratch"' EXIT`,
    "",
    ...sendFunction(endpoint),
    "",
    ...exchange(rehearsal),
  ];
  return `${lines.join("\n")}\n`;
}

/** The script for a request in an open session. The request itself is not sent. */
export async function curlScriptFor(
  entry: ServerEntry,
  session: Session,
  { method, params }: PreparedRequest,
  options: CurlOptions,
): Promise<string> {
  if (!session.traits.isHttpPost) {
    throw new ProjectError(
      "not-http",
      `curl needs Streamable HTTP, and this server speaks ${session.info().transport}`,
    );
  }
  return toCurlScript(entry, await session.rehearse(method, params), options);
}
