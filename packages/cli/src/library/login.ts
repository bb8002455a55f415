import { resolveEntry } from "@mcp-rollcall/config";
import { isRollcallError, RollcallError, type ServerEntry } from "@mcp-rollcall/core";
import { Secrets } from "@mcp-rollcall/core/internal";
import type { CredentialStore, OAuthOptions } from "@mcp-rollcall/oauth";
import { type Challenge, httpTransport } from "@mcp-rollcall/transport-http";
import { entryOf } from "./connect.js";
import { credentialsFile } from "./credentials.js";
import type { CommonOptions } from "./defaults.js";
import { listMcpTools } from "./list.js";

export type LoginOptions = Omit<CommonOptions, "oauth"> & Partial<OAuthOptions>;

function remoteEntry(server: object | string, { inputs }: LoginOptions): ServerEntry {
  const entry = resolveEntry(entryOf(server), { inputs });
  if (/^https?:/i.test(entry.url ?? "") && !entry.invalid) return entry;
  throw new RollcallError("invalid-config", entry.invalid ?? "Only a server with an http or https URL has a login");
}

async function storeOf({ store }: LoginOptions): Promise<CredentialStore> {
  return store ?? (await import("@mcp-rollcall/oauth")).fileStore(credentialsFile());
}

/** What the server says to a request without a token. Some say nothing until a tool is called. */
async function challengeOf(entry: ServerEntry, options: LoginOptions): Promise<Challenge | undefined> {
  let challenge: Challenge | undefined;
  const credentials = {
    authorization: () => undefined,
    onChallenge: (given: Challenge) => Promise.resolve(((challenge = given), false)),
  };
  const transports = [httpTransport({ credentials: () => credentials })];
  const { error } =
    (await listMcpTools({ server: { ...entry, literal: true } }, { ...options, transports })).servers.server ?? {};
  if (error && !challenge) throw new RollcallError(error.code, error.message, error);
  return challenge;
}

/** Logs in to a server (an entry or a URL) and stores the tokens. `onAuthorize` must bring a person to the address. */
export async function login(
  server: object | string,
  options: LoginOptions & Required<Pick<OAuthOptions, "onAuthorize">>,
): Promise<{ issuer: string; scope?: string }> {
  const entry = remoteEntry(server, options);
  if (Object.keys(entry.headers ?? {}).some((name) => /^authorization$/i.test(name)) || entry.oauth === false) {
    throw new RollcallError("invalid-config", "This entry would not use a login", {
      hint: 'Remove its Authorization header, or its "oauth": false.',
    });
  }
  const secrets = new Secrets();
  try {
    const more = {
      store: await storeOf(options),
      challenge: await challengeOf(entry, options),
      onSecret: (value: string) => secrets.add(value),
    };
    return await (await import("@mcp-rollcall/oauth")).login(entry, { ...options, ...more });
  } catch (error) {
    options.signal?.throwIfAborted();
    throw isRollcallError(error)
      ? new RollcallError(error.code, secrets.mask(error.message), { hint: error.hint, phase: "connect" })
      : error;
  }
}

/** Forgets a server's tokens, and asks their issuer to revoke them. */
export async function logout(
  server: object | string,
  options: LoginOptions = {},
): Promise<{ wasLoggedIn: boolean; isRevoked: boolean }> {
  return (await import("@mcp-rollcall/oauth")).logout(remoteEntry(server, options), {
    ...options,
    store: await storeOf(options),
  });
}
