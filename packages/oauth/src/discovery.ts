import { RollcallError } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { type Challenge, fetchOnce } from "@mcp-rollcall/transport-http";
import {
  discoverOAuthProtectedResourceMetadata,
  discoverOAuthServerInfo,
} from "@modelcontextprotocol/sdk/client/auth.js";
import { checkResourceAllowed } from "@modelcontextprotocol/sdk/shared/auth-utils.js";
import {
  type AuthorizationServerMetadata,
  OAuthMetadataSchema,
  type OAuthProtectedResourceMetadata,
} from "@modelcontextprotocol/sdk/shared/auth.js";
import { storeKeyOf, parameterOf } from "./challenge.js";
import { authError, runStep } from "./failure.js";
import { fitsTenantTemplate, isEntraMetadata, isSameIssuer } from "./issuer.js";
import { readReply, withoutEmptyFields } from "./replies.js";
import type { Flow } from "./types.js";

export interface Authority {
  metadata: AuthorizationServerMetadata & {
    revocation_endpoint?: string;
    authorization_response_iss_parameter_supported?: unknown;
  };
  resource: string;
  /** What the resource says that it needs. */
  scopes: string[] | undefined;
  isEntra: boolean;
  /** False if the settings give the endpoints and no issuer, so that an answer's issuer cannot be checked. */
  isIssuerKnown: boolean;
}

const REQUEST_TIMEOUT_MS = 15_000;

export const isLoopback = ({ hostname }: URL): boolean => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

/** A server chooses these addresses, so each must be https. Plain http is for a server on this machine alone. */
export function requireSafe(address: string | URL, { url: server }: Flow): URL {
  const url = URL.parse(String(address));
  if (url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url) && isLoopback(new URL(server))))
    return url;
  throw authError(
    `OAuth needs https, and the server names ${url ? `${url.protocol}//${url.host}` : "no valid address"}`,
  );
}

export function fetchFor(flow: Flow): (url: string | URL, init?: RequestInit) => Promise<Response> {
  return async (url, init) => {
    const controller = new AbortController();
    const timer = setTimeout(
      () => controller.abort(new RollcallError("timeout", `No answer from ${new URL(url).origin}`)),
      REQUEST_TIMEOUT_MS,
    );
    const signal = flow.signal ? AbortSignal.any([flow.signal, controller.signal]) : controller.signal;
    try {
      return await fetchOnce(requireSafe(url, flow), { ...init, signal }, { env: flow.settings.env });
    } finally {
      clearTimeout(timer);
    }
  };
}

interface ServerInfo {
  authorizationServerUrl: string;
  authorizationServerMetadata?: AuthorizationServerMetadata;
  resourceMetadata?: OAuthProtectedResourceMetadata;
}

/** The metadata that the settings give or point to, if they do. */
async function configuredMetadata(
  { settings: { metadataUrl, authorizationUrl, tokenUrl, issuer } }: Flow,
  fetchFn: ReturnType<typeof fetchFor>,
): Promise<AuthorizationServerMetadata | undefined> {
  if (metadataUrl) return OAuthMetadataSchema.parse(await readReply(await fetchFn(metadataUrl)));
  if (!authorizationUrl || !tokenUrl) return undefined;
  return {
    issuer: issuer ?? new URL(authorizationUrl).origin,
    authorization_endpoint: authorizationUrl,
    token_endpoint: tokenUrl,
    response_types_supported: ["code"],
    token_endpoint_auth_methods_supported: ["client_secret_post", "none"],
  };
}

async function findServerInfo(
  flow: Flow,
  resourceMetadataUrl: URL | undefined,
  fetchFn: ReturnType<typeof fetchFor>,
): Promise<ServerInfo & { isConfigured?: boolean }> {
  const url = storeKeyOf(flow.url);
  const { metadataUrl, authorizationUrl, tokenUrl, clientId } = flow.settings;
  // Without a client, the server's metadata is still needed, to register one.
  const needsDiscovery = !metadataUrl && !(authorizationUrl && tokenUrl && clientId);
  if (needsDiscovery) return discoverOAuthServerInfo(url, { resourceMetadataUrl, fetchFn });
  const resourceMetadata = await discoverOAuthProtectedResourceMetadata(url, { resourceMetadataUrl }, fetchFn).catch(
    () => undefined,
  );
  const metadata = await configuredMetadata(flow, fetchFn);
  const authorizationServerUrl = metadata?.issuer ?? url;
  return { authorizationServerUrl, authorizationServerMetadata: metadata, resourceMetadata, isConfigured: true };
}

/** Finds a server's authorization server, and checks that each document is about what it was fetched for. */
export async function discover(flow: Flow, challenge: Challenge | undefined): Promise<Authority> {
  const url = storeKeyOf(flow.url);
  const resourceMetadataUrl = URL.parse(parameterOf(challenge, "resource_metadata") ?? "") ?? undefined;
  let lastDocument: Record<string, unknown> = {};
  const fetchFn: ReturnType<typeof fetchFor> = async (address, init) => {
    const response = await fetchFor(flow)(address, init);
    const body: unknown = await response
      .clone()
      .json()
      .catch(() => undefined);
    lastDocument = isRecord(body) ? body : {};
    return response.status === 200 && isRecord(body) ? Response.json(withoutEmptyFields(body)) : response;
  };
  const found = await runStep("OAuth discovery", findServerInfo(flow, resourceMetadataUrl, fetchFn));
  const { authorizationServerUrl, authorizationServerMetadata: metadata, resourceMetadata } = found;

  if (
    resourceMetadata &&
    !checkResourceAllowed({ requestedResource: url, configuredResource: resourceMetadata.resource })
  ) {
    throw authError(
      `The server at ${url} claims to be another resource, ${resourceMetadata.resource}`,
      "If that is its address, use it as the url.",
    );
  }
  if (!metadata) throw authError(`${url} publishes no OAuth metadata`, "It may want a token in a header instead.");
  const isNamed = (expected: string): boolean =>
    isSameIssuer(metadata.issuer, expected) || fitsTenantTemplate(metadata.issuer, expected);
  // Before resource metadata existed, a server published its authority's document as its own.
  if (resourceMetadata && !isNamed(authorizationServerUrl)) {
    throw authError(`The metadata of ${authorizationServerUrl} names another issuer, ${metadata.issuer}`);
  }
  const { issuer, resource, metadataUrl, authorizationUrl, tokenUrl } = flow.settings;
  if (
    issuer !== undefined &&
    !(isNamed(issuer) && (found.isConfigured || isSameIssuer(issuer, authorizationServerUrl)))
  ) {
    throw authError(`The server's issuer is ${authorizationServerUrl}, and the client's credentials are for ${issuer}`);
  }
  // From an OpenID document, the SDK drops these two.
  const { revocation_endpoint: revocation, authorization_response_iss_parameter_supported } = lastDocument;
  const dropped = {
    revocation_endpoint: typeof revocation === "string" && revocation !== "" ? revocation : undefined,
    authorization_response_iss_parameter_supported,
  };
  return {
    metadata: {
      ...metadata,
      ...dropped,
      authorization_endpoint: authorizationUrl ?? metadata.authorization_endpoint,
      token_endpoint: tokenUrl ?? metadata.token_endpoint,
    },
    isEntra:
      isEntraMetadata(lastDocument) || /^https:\/\/login\.microsoftonline\.(?:com|us)\//.test(authorizationUrl ?? ""),
    isIssuerKnown: !found.isConfigured || Boolean(metadataUrl ?? issuer),
    resource: resource ?? resourceMetadata?.resource ?? url,
    scopes: resourceMetadata?.scopes_supported,
  };
}
