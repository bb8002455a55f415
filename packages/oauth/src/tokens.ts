import { selectClientAuthMethod } from "@modelcontextprotocol/sdk/client/auth.js";
import { OAuthTokensSchema } from "@modelcontextprotocol/sdk/shared/auth.js";
import { type Authority, fetchFor } from "./discovery.js";
import { authError, runStep } from "./failure.js";
import { readReply } from "./replies.js";
import type { Flow, Grant } from "./types.js";

/** All of a grant that is known before its token is: the endpoints, the client and the scope. */
export type TokenRequest = Omit<Grant, "accessToken">;

export function tokenRequestOf(
  { metadata, resource, isEntra }: Authority,
  given: Grant["client"],
  scope: string | undefined,
): TokenRequest {
  const method = selectClientAuthMethod(given, metadata.token_endpoint_auth_methods_supported ?? []);
  const client = { client_id: given.client_id, client_secret: given.client_secret, token_endpoint_auth_method: method };
  return {
    issuer: metadata.issuer,
    resource,
    scope,
    client,
    tokenEndpoint: metadata.token_endpoint,
    revocationEndpoint: metadata.revocation_endpoint,
    ...(isEntra && { renewsWithScope: true }),
  };
}

/** One form to the token or revocation endpoint. The SDK has no revocation, and sends Basic credentials unencoded. */
async function post(
  flow: Flow,
  endpoint: string,
  { client }: TokenRequest,
  fields: Record<string, string | undefined>,
): Promise<Response> {
  const { client_id, client_secret, token_endpoint_auth_method: method } = client;
  const headers: Record<string, string> = {
    "content-type": "application/x-www-form-urlencoded",
    accept: "application/json",
  };
  if (client_secret) flow.onSecret(client_secret);
  if (method === "client_secret_basic")
    headers.authorization = `Basic ${btoa([client_id, client_secret ?? ""].map(encodeURIComponent).join(":"))}`;
  else fields = { ...fields, client_id, client_secret: method === "none" ? undefined : client_secret };
  const body = new URLSearchParams(
    Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined),
  );
  return fetchFor(flow)(endpoint, { method: "POST", headers, body });
}

export function requestTokens(
  flow: Flow,
  what: string,
  tokenRequest: TokenRequest,
  fields: Record<string, string | undefined>,
): Promise<Grant> {
  const request = async (): Promise<Grant> => {
    const response = await post(flow, tokenRequest.tokenEndpoint, tokenRequest, {
      ...fields,
      resource: tokenRequest.resource,
    });
    const {
      access_token,
      refresh_token = tokenRequest.refreshToken,
      expires_in,
      scope = tokenRequest.scope,
    } = OAuthTokensSchema.parse({ token_type: "Bearer", ...(await readReply(response)) });
    for (const secret of [access_token, refresh_token ?? ""]) flow.onSecret(secret);
    return {
      ...tokenRequest,
      accessToken: access_token,
      refreshToken: refresh_token,
      scope,
      expiresAt: expires_in ? Date.now() + expires_in * 1000 : undefined,
    };
  };
  return runStep(what, request());
}

export async function revoke(flow: Flow, grant: Grant, endpoint: string): Promise<void> {
  for (const [token_type_hint, token] of Object.entries({
    refresh_token: grant.refreshToken,
    access_token: grant.accessToken,
  })) {
    if (!token) continue;
    const { ok, status } = await post(flow, endpoint, grant, { token, token_type_hint });
    if (!ok) throw authError(`Revoking failed: HTTP ${status}`);
  }
}
