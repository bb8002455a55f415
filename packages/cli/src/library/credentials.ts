import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isRollcallError, type ServerEntry } from "@mcp-rollcall/core";
import type { OAuthOptions } from "@mcp-rollcall/oauth";
import type { Challenge, Credentials, HttpOptions } from "@mcp-rollcall/transport-http";
import { shellQuote } from "./shell-quote.js";

export function credentialsFile(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const usual =
    process.platform === "darwin"
      ? join(homedir(), "Library", "Application Support")
      : process.platform === "win32" && APPDATA;
  return join(XDG_CONFIG_HOME || usual || join(homedir(), ".config"), "mcp-rollcall", "credentials.json");
}

/** The issuer must be named too: otherwise any server in the config could have the secret sent to its own. */
function clientOfEnvironment(): Partial<OAuthOptions> | undefined {
  const { MCP_CLIENT_ID: clientId, MCP_CLIENT_SECRET: clientSecret, MCP_ISSUER: issuer } = process.env;
  return clientId && clientSecret && issuer
    ? { clientId, clientSecret, issuer, grantType: "client_credentials" }
    : undefined;
}

/** The words that name an entry's server on our command line. */
export function targetWords({ source, url = "", name }: ServerEntry): string[] {
  const key = source?.path?.at(-1);
  const server = typeof key === "string" ? key : name;
  return source?.file && existsSync(source.file) && typeof server === "string"
    ? [source.file, "--server", server]
    : [url];
}

function loginHint(server: ServerEntry, { status, header }: Challenge): string | undefined {
  const scope = header.includes("insufficient_scope") ? /\bscope="([^"]+)"/.exec(header)?.[1] : undefined;
  const isOAuth = /bearer/i.test(header);
  if ((status !== 401 && !scope) || (!isOAuth && Object.keys(server.headers ?? {}).length > 0)) return undefined;
  const command = ["mcp-rollcall", "login", ...targetWords(server), ...(scope ? ["--scope", scope] : [])]
    .map(shellQuote)
    .join(" ");
  return isOAuth ? `Log in with: ${command}` : `Give the entry a token in a header, or log in with: ${command}`;
}

/** OAuth for the HTTP transport. Its package is loaded only once there is a store to read or a challenge to meet. */
export function lazyCredentials(options: Partial<OAuthOptions> = {}): HttpOptions["credentials"] {
  let hasStore: boolean | undefined;
  return (server, context) => {
    if (server.oauth === false) return undefined;
    let loading: Promise<Credentials> | undefined;
    const load = (): Promise<Credentials> =>
      (loading ??= import("@mcp-rollcall/oauth").then(async ({ fileStore, oauthCredentials }) => {
        const store = options.store ?? fileStore(credentialsFile());
        const machine = server.oauth || options.clientId ? undefined : clientOfEnvironment();
        const isLoggedIn = machine && (await oauthCredentials(server, context, { store }).authorization());
        return oauthCredentials(server, context, { ...(isLoggedIn ? {} : machine), ...options, store });
      }));
    return {
      authorization: () =>
        loading || (hasStore ??= Boolean(options.store) || existsSync(credentialsFile()))
          ? load().then((each) => each.authorization())
          : undefined,
      async onChallenge(challenge, rejected) {
        try {
          return await (await load()).onChallenge(challenge, rejected);
        } catch (error) {
          if (isRollcallError(error) && error.code === "auth-required") error.hint ??= loginHint(server, challenge);
          throw error;
        }
      },
      hintFor: (challenge) => loginHint(server, challenge),
    };
  };
}
