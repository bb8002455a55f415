import { isRollcallError, type OpenContext, type ServerEntry } from "@mcp-rollcall/core";
import { isRecord, messageOf } from "@mcp-rollcall/core/internal";
import type { Challenge, Credentials } from "@mcp-rollcall/transport-http";
import { keyOf, parameterOf, scopesOf, wantsMoreScope } from "./challenge.js";
import type { ClientSettings, Flow, Grant, OAuthOptions } from "./types.js";

/** The SDK comes with these, so a token that is still good never loads them. */
const flows = (): Promise<typeof import("./flows.js")> => import("./flows.js");

const EXPIRY_MARGIN_MS = 5000;
/** A token that is refused this soon after a renewal is not mended by another. */
const FRESH_MS = 1000;
const MOST_LOGINS = 3;

/** The options, over the entry's `oauth` object in the spellings of the hosts that have one. */
function settingsOf({ oauth }: ServerEntry, options: OAuthOptions): OAuthOptions {
  const given = isRecord(oauth) ? oauth : {};
  const text = (key: string): string | undefined => (typeof given[key] === "string" ? given[key] : undefined);
  const own: ClientSettings = {
    ...Object.fromEntries(
      ["clientId", "clientSecret", "clientMetadataUrl", "issuer", "grantType"].map((key) => [key, text(key)]),
    ),
    scope: text("scope") ?? text("scopes") ?? (Array.isArray(given.scopes) ? given.scopes.join(" ") : undefined),
    callbackPort: typeof given.callbackPort === "number" ? given.callbackPort : undefined,
  };
  return {
    ...own,
    ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
    store: options.store,
  };
}

const headerOf = (grant: Grant | undefined): string | undefined => grant && `Bearer ${grant.accessToken}`;

/** One connection's credentials: a stored token, renewed as needed. It starts a login only if `onAuthorize` is given. */
export function oauthCredentials(server: ServerEntry, context: OpenContext, options: OAuthOptions): Credentials {
  const settings = settingsOf(server, options);
  const isMachine = settings.grantType === "client_credentials";
  const flow = (): Flow => ({ url: server.url ?? "", settings, signal: context.signal, onSecret: context.onSecret });
  let grant: Grant | undefined;
  /** Why the stored login is of no use. It matters only if the server turns out to want one. */
  let trouble: unknown;
  let isLoaded = isMachine;
  let renewedAt = 0;
  const isFresh = (): boolean => Date.now() - renewedAt < FRESH_MS;
  let logins = 0;
  let turn: Promise<unknown> = Promise.resolve();

  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = turn.then(work);
    turn = result.catch(() => {});
    return result;
  }
  async function adopt(source: Promise<Grant | undefined>): Promise<void> {
    grant = await source.catch((error: unknown) => void (trouble = error));
    for (const secret of [grant?.accessToken, grant?.refreshToken]) if (secret) context.onSecret(secret);
  }
  async function renew(stale: Grant): Promise<void> {
    trouble = undefined;
    await adopt(context.withoutTimeout(async () => (await flows()).refresh(flow(), stale)));
    // Only a grant that its issuer disowned is lost. After an outage, the next request tries again.
    if (isRollcallError(trouble) && trouble.code !== "auth-required") grant = stale;
    renewedAt = Date.now();
  }

  async function authorization(): Promise<string | undefined> {
    if (!isLoaded) {
      isLoaded = true;
      await adopt(settings.store.get(keyOf(server.url ?? "")));
      if (trouble) context.onWarning("logins-unreadable", messageOf(trouble));
    }
    const isDue = grant?.expiresAt !== undefined && grant.expiresAt - Date.now() < EXPIRY_MARGIN_MS && !isFresh();
    if (grant?.refreshToken && isDue && !isMachine) await renew(grant);
    return headerOf(grant);
  }

  async function onChallenge(challenge: Challenge, rejected: string | undefined): Promise<boolean> {
    if (grant && headerOf(grant) !== rejected) return true;
    const isStepUp = wantsMoreScope(challenge);
    const hasScopes =
      grant && scopesOf(grant.scope, parameterOf(challenge, "scope")).length === scopesOf(grant.scope).length;
    if (isStepUp ? hasScopes : challenge.status !== 401) return false;
    if (isMachine) {
      grant = await (await flows()).useClientCredentials(flow(), challenge, grant);
      return true;
    }
    if (!isStepUp && grant?.refreshToken && !isFresh()) {
      await renew(grant);
      if (grant && !trouble) return true;
    }
    if (grant && isRollcallError(trouble)) throw trouble;
    if (!settings.onAuthorize || ++logins > MOST_LOGINS) {
      if (isRollcallError(trouble)) throw trouble;
      return false;
    }
    grant = await context.withoutTimeout(async () => (await flows()).authorize(flow(), challenge));
    trouble = undefined;
    return true;
  }
  return {
    authorization: () => inTurn(authorization),
    onChallenge: (challenge, rejected) => inTurn(() => onChallenge(challenge, rejected)),
  };
}

export interface LoginOptions extends OAuthOptions {
  /** What the server answered to a request without a token. */
  challenge?: Challenge;
  signal?: AbortSignal;
  onSecret?: (value: string) => void;
}

const flowOf = (server: ServerEntry, options: LoginOptions): Flow => ({
  url: server.url ?? "",
  settings: settingsOf(server, options),
  signal: options.signal,
  onSecret: options.onSecret ?? (() => {}),
});

/** Logs in and stores the grant. On any failure the store stays as it was. */
export async function login(server: ServerEntry, options: LoginOptions): Promise<{ issuer: string; scope?: string }> {
  const { issuer, scope } = await (await flows()).authorize(flowOf(server, options), options.challenge);
  return { issuer, scope };
}

/** Forgets a grant, and asks its issuer to revoke it. */
export async function logout(
  server: ServerEntry,
  options: LoginOptions,
): Promise<{ wasLoggedIn: boolean; isRevoked: boolean }> {
  const key = keyOf(server.url ?? "");
  let grant = await options.store.get(key);
  if (grant) await options.store.update(key, (current) => Promise.resolve(void (grant = current)));
  if (!grant?.revocationEndpoint) return { wasLoggedIn: Boolean(grant), isRevoked: false };
  const revoking = (await flows()).revoke(flowOf(server, options), grant, grant.revocationEndpoint);
  return {
    wasLoggedIn: true,
    isRevoked: await revoking.then(
      () => true,
      () => false,
    ),
  };
}
