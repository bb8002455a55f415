import { randomBytes } from "node:crypto";
import { isRollcallError } from "@mcp-rollcall/core";
import { messageOf } from "@mcp-rollcall/core/internal";
import type { Challenge } from "@mcp-rollcall/transport-http";
import { isHttpsUrl, registerClient, startAuthorization } from "@modelcontextprotocol/sdk/client/auth.js";
import { findLogin, saveLogin } from "./accounts.js";
import { authorizationCodeOf, listenForCallback } from "./callback.js";
import { parameterOf, scopesOf } from "./challenge.js";
import { type Authority, discover, fetchFor, requireSafe } from "./discovery.js";
import { oauthCodeOf, authError, runStep } from "./failure.js";
import { isSameIssuer } from "./issuer.js";
import { readReply } from "./replies.js";
import { requestTokens, revoke, tokenRequestOf } from "./tokens.js";
import type { Flow, Grant } from "./types.js";

export { revoke };

const LOGIN_TIMEOUT_MS = 10 * 60_000;

async function clientFor(
  flow: Flow,
  { metadata }: Authority,
  redirectUri: string,
  scope: string | undefined,
): Promise<Grant["client"]> {
  const { clientId, clientSecret, clientMetadataUrl } = flow.settings;
  if (clientId) return { client_id: clientId, client_secret: clientSecret };
  if (clientMetadataUrl && !isHttpsUrl(clientMetadataUrl))
    throw authError("A client metadata document needs an https address with a path");
  if (clientMetadataUrl && metadata.client_id_metadata_document_supported) return { client_id: clientMetadataUrl };
  if (!metadata.registration_endpoint) {
    throw authError(
      `${metadata.issuer} does not register clients by itself`,
      "Register one there, and pass --client-id and --callback-port.",
    );
  }
  const methods = metadata.token_endpoint_auth_methods_supported ?? ["none"];
  const clientMetadata = {
    client_name: "mcp-rollcall",
    application_type: "native",
    redirect_uris: [redirectUri],
    grant_types: ["authorization_code", "refresh_token"].filter(
      (type) => metadata.grant_types_supported?.includes(type) ?? true,
    ),
    response_types: ["code"],
    token_endpoint_auth_method: ["none", "client_secret_basic", "client_secret_post"].find((method) =>
      methods.includes(method),
    ),
  };
  const fetchFn: ReturnType<typeof fetchFor> = async (address, init) => {
    const response = await fetchFor(flow)(address, init);
    const isRedirect = response.status >= 300 && response.status < 400;
    return isRedirect ? response : Response.json({ redirect_uris: [redirectUri], ...(await readReply(response)) });
  };
  return runStep("Registering a client", registerClient(metadata.issuer, { metadata, clientMetadata, scope, fetchFn }));
}

/** The address that the person is sent back to, from the callback or from a paste, whichever is first. */
async function awaitAnswer({ settings, signal: outer }: Flow, url: URL, arrival: Promise<string>): Promise<string> {
  const waiting = new AbortController();
  const signal = outer ? AbortSignal.any([outer, waiting.signal]) : waiting.signal;
  const timer = setTimeout(() => waiting.abort(authError("Nobody logged in within ten minutes")), LOGIN_TIMEOUT_MS);
  try {
    signal.throwIfAborted();
    const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const askUser = async (): Promise<string> => {
      const pasted = await settings.onAuthorize?.(url.href, { signal });
      return pasted ?? arrival;
    };
    return await Promise.race([arrival, askUser(), aborted]);
  } finally {
    clearTimeout(timer);
    waiting.abort();
  }
}

/** The challenge's scope, or else all that the resource lists, unless the user chose some. */
function neededScope(
  challenge: Challenge | undefined,
  { scopes }: Authority,
  chosen: string | undefined,
): string | undefined {
  return parameterOf(challenge, "scope") ?? (chosen ? undefined : scopes?.join(" "));
}

/** The authorization code flow. A step-up keeps the scopes of the earlier grant. The result is stored. */
export async function authorize(flow: Flow, challenge: Challenge | undefined): Promise<Grant> {
  const { clientId, audience, scope: chosen } = flow.settings;
  const earlier = (await findLogin(flow))?.grant;
  const authority = await discover(flow, challenge);
  const { metadata, resource } = authority;
  const isSameAuthority = earlier !== undefined && isSameIssuer(earlier.issuer, metadata.issuer);
  if (earlier && !isSameAuthority && earlier.client.client_id === clientId) {
    throw authError(
      `This client was registered with ${earlier.issuer}, and the server now names ${metadata.issuer}`,
      "If that is right, log out first.",
    );
  }
  requireSafe(metadata.authorization_endpoint, flow);
  const needed = neededScope(challenge, authority, chosen);
  const scopes = scopesOf(isSameAuthority ? earlier.scope : undefined, needed, chosen);
  const offline =
    scopes.length > 0 && metadata.scopes_supported?.includes("offline_access") ? "offline_access" : undefined;
  const scope = scopesOf(...scopes, offline).join(" ") || undefined;

  const callback = await listenForCallback(flow.settings);
  try {
    const { redirectUri } = callback;
    const tokenRequest = tokenRequestOf(authority, await clientFor(flow, authority, redirectUri, scope), scope);
    const state = randomBytes(24).toString("base64url");
    const request = {
      metadata,
      clientInformation: tokenRequest.client,
      redirectUrl: redirectUri,
      scope,
      state,
      resource,
    };
    const { authorizationUrl, codeVerifier } = await runStep(
      "Starting the login",
      startAuthorization(metadata.issuer, request),
    );
    // OpenID Connect wants this prompt with offline_access. Entra does not, and refuses it where only admins may consent.
    if (authority.isEntra) authorizationUrl.searchParams.delete("prompt");
    if (audience) authorizationUrl.searchParams.set("audience", audience);
    const code = authorizationCodeOf(await awaitAnswer(flow, authorizationUrl, callback.arrival), state, authority);
    const fields = { grant_type: "authorization_code", code, code_verifier: codeVerifier, redirect_uri: redirectUri };
    const grant = await requestTokens(flow, "Getting tokens", tokenRequest, { ...fields, audience });
    const replaced = await saveLogin(flow, grant);
    // With one client, revoking the old tokens may take the new ones along.
    if (replaced?.revocationEndpoint && replaced.client.client_id !== grant.client.client_id) {
      await revoke(flow, replaced, replaced.revocationEndpoint).catch(() => {});
    }
    return grant;
  } finally {
    await callback.close();
  }
}

export async function useClientCredentials(
  flow: Flow,
  challenge: Challenge,
  earlier: Grant | undefined,
): Promise<Grant> {
  const { clientId = "", clientSecret, scope: chosen } = flow.settings;
  const authority = await discover(flow, challenge);
  const scope = scopesOf(earlier?.scope, chosen, neededScope(challenge, authority, chosen)).join(" ") || undefined;
  const tokenRequest = tokenRequestOf(authority, { client_id: clientId, client_secret: clientSecret }, scope);
  return requestTokens(flow, "Getting a token for the client", tokenRequest, {
    grant_type: "client_credentials",
    audience: flow.settings.audience,
    scope,
  });
}

/** Not abortable: the old token may be spent as soon as the request has left. */
async function requestRenewal(flow: Flow, grant: Grant): Promise<Grant> {
  // Some providers refuse a scope here, so it goes only to those that need it.
  const scope = grant.renewsWithScope ? grant.scope : undefined;
  const fields = { grant_type: "refresh_token", refresh_token: grant.refreshToken, scope };
  try {
    return await requestTokens({ ...flow, signal: undefined }, "Renewing the login", grant, fields);
  } catch (error) {
    // This is Entra's code for a missing scope. A stored login may not say that it is from Entra.
    if (grant.renewsWithScope || !/\bAADSTS90009\b/.test(messageOf(error))) throw error;
    return requestRenewal(flow, { ...grant, renewsWithScope: true });
  }
}

/**
 * Renews a stored grant, at the endpoint that issued it. Under the store's lock, so that of two runs the second takes
 * the first one's result. Any refusal asks for a new login, but only a grant that is surely dead is forgotten.
 */
export async function refresh(flow: Flow, stale: Grant): Promise<Grant | undefined> {
  const stored = await findLogin(flow);
  if (!stored) return undefined;
  let result: Grant | undefined;
  let rejection: Error | undefined;
  const renew = async (current: Grant | undefined): Promise<Grant | undefined> => {
    if (current?.accessToken !== stale.accessToken) {
      result = current;
      return result;
    }
    try {
      result = await requestRenewal(flow, current);
      return result;
    } catch (error) {
      if (!isRollcallError(error) || error.code !== "auth-required") throw error;
      const isDead = /^invalid_(?:grant|client)$/.test(oauthCodeOf(error) ?? "");
      if (!isDead) throw authError(`The login cannot be renewed, so log in again. ${error.message}`);
      rejection = authError(`The login has expired or was revoked, so log in again. ${error.message}`);
      return undefined;
    }
  };
  await flow.settings.store.update(stored.key, renew, { signal: flow.signal, isIrreversible: true });
  if (rejection) throw rejection;
  return result;
}
