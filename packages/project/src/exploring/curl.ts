import type { JsonRpcMessage, Rehearsal, ServerEntry, Session } from "@mcp-rollcall/core";
import { escapeUnits, stringifyJson } from "@mcp-rollcall/core/internal";
import { ProjectError } from "../error.js";
import { shellQuote } from "../shell-quote.js";
import { type CurlOptions, Endpoint, MARK } from "./curl-variables.js";
import type { PreparedRequest } from "./requests.js";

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
function bodyFlag(message: JsonRpcMessage, endpoint: Endpoint): string {
  const json = stringifyJson(message).replace(/[^ -~]/g, escapeUnits);
  return `--data-binary ${shellWord(endpoint.withoutSecrets(json))}`;
}

/** Defines `send`, which makes one request to `$target` and ends with 47 at a redirect. */
function sendFunction({ headers }: Endpoint): string[] {
  const hasOwnToken = headers.some(([name]) => /^authorization$/i.test(name));
  const words = [
    "  curl -sS -N --globoff --fail-with-body --location --max-redirs 0",
    '-b "$scratch/cookies" -c "$scratch/cookies" -D "$scratch/headers"',
    headerFlag("Content-Type", "application/json"),
    headerFlag("Accept", "application/json, text/event-stream"),
    ...headers.map(([name, value]) => headerFlag(name, value)),
    // A token from `login` stays in its store, so the script takes one if it is given.
    ...(hasOwnToken ? [] : ['${MCP_TOKEN:+-H "Authorization: Bearer $MCP_TOKEN"}']),
    '"$@" "$target"',
  ];
  return ["send() {", words.join(" \\\n    "), "}"];
}

/**
 * Defines `header`, which reads one of the last response, and `mcp`, which follows redirects. curl would carry custom
 * headers to any origin, so each new target is built on the configured one.
 */
const FOLLOWING = `origin=$(printf '%s\\n' "$target" | sed 's|^\\([^/]*//[^/?#]*\\).*|\\1|')
host=$(printf '%s\\n' "$origin" | sed 's|.*[/@]||')
header() { tr -d '\\r' <"$scratch/headers" | awk -v name="$1:" 'tolower($1) == name { print $2 }'; }
mcp() {
  for hop in 1 2 3 4 5 6; do
    send "$@" 2>"$scratch/errors" && return
    [ $? = 47 ] || break
    location=$(header location)
    case $location in
      http://"$host"/* | //"$host"/* | "\${origin%%:*}://$host"/*) target=$origin/\${location#*//*/} ;;
      //* | *://*) echo "The server redirects to another origin" >&2; return 1 ;;
      /*) target=$origin$location ;;
      *) folder=\${target#"$origin"}; folder=\${folder%%\\?*}; target=$origin\${folder%/*}/$location ;;
    esac
  done
  cat "$scratch/errors" >&2
  return 1
}`;

function exchange({ protocolVersion, handshake, request, headers }: Rehearsal, endpoint: Endpoint): string[] {
  const version = headerFlag("MCP-Protocol-Version", protocolVersion);
  const ownHeaders = Object.entries(headers).map(([name, value]) => headerFlag(name, endpoint.withoutSecrets(value)));
  const body = bodyFlag(request, endpoint);
  const send = (command: string): string[] => [[command, ...ownHeaders, body].join(" \\\n  "), "echo"];
  const [initialize, initialized] = handshake;
  if (!initialize || !initialized) return send(`mcp ${version}`);

  const inSession = `mcp ${version} \${session:+-H "Mcp-Session-Id: $session"}`;
  return [
    `mcp -o /dev/null ${bodyFlag(initialize, endpoint)}`,
    "session=$(header mcp-session-id)",
    `${inSession} -o /dev/null ${bodyFlag(initialized, endpoint)}`,
    ...send(inSession),
    `[ -z "$session" ] || ${inSession} -X DELETE -o /dev/null 2>/dev/null || true`,
  ];
}

/** A shell script that repeats a request with curl. The entry's variables stay variables, and its secrets become some. */
export function toCurlScript(entry: ServerEntry, rehearsal: Rehearsal, options: CurlOptions = {}): string {
  const endpoint = new Endpoint(entry, options);
  const requests = exchange(rehearsal, endpoint);
  const lines = [
    "#!/bin/sh",
    // In a subshell, nothing that the script sets or ends touches a shell that it is pasted into.
    "(",
    "set -eu",
    ...[...endpoint.variables].map(
      ([name, meaning]) => `: "\${${name}:?set it to ${meaning.replace(/[^\w -]/g, "")}}"`,
    ),
    `target=${shellWord(endpoint.url)}`,
    "scratch=$(mktemp -d)",
    `trap 'rm -rf "$scratch"' EXIT`,
    "",
    ...sendFunction(endpoint),
    FOLLOWING,
    "",
    ...requests,
    ")",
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
