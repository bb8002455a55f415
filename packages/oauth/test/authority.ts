import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { onTestFinished } from "vitest";
import { http } from "../../../test/support/servers.js";

/** oidc-provider on loopback, with rotating refresh tokens, and an MCP server that takes only its tokens. */
export async function protectedServer({ lifetime = 3600 } = {}) {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    listener.close();
    listener.closeAllConnections();
  });
  const issuer = `http://127.0.0.1:${listener.address().port}`;
  const person = { consents: true };
  const grants = [];

  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "ci",
        client_secret: "s3cret+/=",
        grant_types: ["client_credentials"],
        redirect_uris: [],
        response_types: [],
      },
    ],
    scopes: ["offline_access", "tools", "admin"],
    rotateRefreshToken: true,
    clockTolerance: 0,
    cookies: { keys: ["test"] },
    ttl: {
      AccessToken: lifetime,
      ClientCredentials: 60,
      Grant: 600,
      Interaction: 600,
      RefreshToken: 600,
      Session: 600,
    },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      revocation: { enabled: true },
      clientCredentials: { enabled: true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: "tools admin", accessTokenFormat: "opaque" }) },
    },
  });
  provider.on("grant.success", ({ oidc }) => grants.push(oidc.params.grant_type));
  listener.on("request", async (request, response) => {
    if (!request.url.startsWith("/interaction")) return provider.callback()(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: "user", clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    grant.addResourceScope(params.resource, params.scope);
    const consent = { login: { accountId: "user" }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, person.consents ? consent : { error: "access_denied" });
  });

  const server = await http(async ({ request, response, step, json }) => {
    if (request.url.startsWith("/.well-known"))
      return json({ resource: server.url, authorization_servers: [issuer], scopes_supported: ["tools"] });
    const value = request.headers.authorization?.slice(7);
    const token = value && ((await provider.AccessToken.find(value)) ?? (await provider.ClientCredentials.find(value)));
    const refuse = (status, more) =>
      response.writeHead(status, { "www-authenticate": `Bearer ${more}` }).end(`Refused ${value}`);
    if (token?.aud !== server.url)
      return refuse(401, `resource_metadata="${server.origin}/.well-known/oauth-protected-resource/mcp"`);
    if (step === "tools/call")
      return token.scopes.has("admin")
        ? json({ jsonrpc: "2.0", id: null, result: { content: [] } })
        : refuse(403, 'error="insufficient_scope", scope="admin"');
  });
  return { url: server.url, issuer, provider, person, grants };
}

/** Follows redirects with cookies, as a browser does, and gives the callback's address without visiting it. */
export async function browse(address) {
  const cookies = new Map();
  while (!address.includes("/callback?")) {
    const response = await fetch(address, {
      redirect: "manual",
      headers: { cookie: [...cookies.values()].join("; ") },
    });
    for (const line of response.headers.getSetCookie()) cookies.set(line.split("=")[0], line.split(";")[0]);
    if (!response.headers.has("location")) throw new Error(await response.text());
    address = new URL(response.headers.get("location"), address).href;
  }
  return address;
}
