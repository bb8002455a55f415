import { RollcallError } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { type Challenge, fetchOnce } from "@mcp-rollcall/transport-http";
import { discoverOAuthServerInfo } from "@modelcontextprotocol/sdk/client/auth.js";
import { checkResourceAllowed } from "@modelcontextprotocol/sdk/shared/auth-utils.js";
import type { AuthorizationServerMetadata } from "@modelcontextprotocol/sdk/shared/auth.js";
import { storeKeyOf, parameterOf } from "./challenge.js";
import { authError, runStep } from "./failure.js";
import type { Flow } from "./types.js";

export interface Authority {
  metadata: AuthorizationServerMetadata & {
    revocation_endpoint?: string;
    authorization_response_iss_parameter_supported?: unknown;
  };
  resource: string;
  /** What the resource says that it needs. */
  scopes: string[] | undefined;
}

const REQUEST_TIMEOUT_MS = 15_000;

const isLoopback = ({ hostname }: URL): boolean => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

export const isSameIssuer = (a: string, b: string): boolean => a.replace(/\/$/, "") === b.replace(/\/$/, "");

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

/** Finds a server's authorization server, and checks that each document is about what it was fetched for. */
export async function discover(flow: Flow, challenge: Challenge | undefined): Promise<Authority> {
  const url = storeKeyOf(flow.url);
  const resourceMetadataUrl = URL.parse(parameterOf(challenge, "resource_metadata") ?? "") ?? undefined;
  let lastDocument: unknown;
  const fetchFn: ReturnType<typeof fetchFor> = async (address, init) => {
    const response = await fetchFor(flow)(address, init);
    lastDocument = await response
      .clone()
      .json()
      .catch(() => undefined);
    return response;
  };
  const found = await runStep("OAuth discovery", discoverOAuthServerInfo(url, { resourceMetadataUrl, fetchFn }));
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
  // Before resource metadata existed, a server published its authority's document as its own.
  if (resourceMetadata && !isSameIssuer(metadata.issuer, authorizationServerUrl)) {
    throw authError(`The metadata of ${authorizationServerUrl} names another issuer, ${metadata.issuer}`);
  }
  const { issuer } = flow.settings;
  if (
    issuer !== undefined &&
    !(isSameIssuer(issuer, metadata.issuer) && isSameIssuer(issuer, authorizationServerUrl))
  ) {
    throw authError(`The server's issuer is ${authorizationServerUrl}, and the client's credentials are for ${issuer}`);
  }
  // From an OpenID document, the SDK drops these two.
  const { revocation_endpoint: revocation, authorization_response_iss_parameter_supported } = isRecord(lastDocument)
    ? lastDocument
    : {};
  const dropped = {
    revocation_endpoint: typeof revocation === "string" ? revocation : undefined,
    authorization_response_iss_parameter_supported,
  };
  return {
    metadata: { ...metadata, ...dropped },
    resource: resourceMetadata?.resource ?? url,
    scopes: resourceMetadata?.scopes_supported,
  };
}
