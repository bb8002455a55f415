import type { ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { ClientSettings, OAuthOptions } from "./types.js";

/** Each setting's places in an entry. The first one that has a usable value counts. */
type Places = Partial<Record<keyof ClientSettings, string[]>>;

/** The `oauth` object, as Claude Code, Codex, Gemini CLI, opencode and VS Code spell it. */
const OAUTH_OBJECT: Places = {
  clientId: ["oauth.clientId", "oauth.client_id"],
  clientSecret: ["oauth.clientSecret", "oauth.client_secret"],
  clientMetadataUrl: ["oauth.clientMetadataUrl"],
  issuer: ["oauth.issuer"],
  grantType: ["oauth.grantType"],
  scope: ["oauth.scope", "oauth.scopes"],
  callbackPort: ["oauth.callbackPort", "oauth.callback_port"],
  redirectUri: ["oauth.redirectUri", "oauth.redirect_uri"],
  metadataUrl: ["oauth.authServerMetadataUrl"],
  authorizationUrl: ["oauth.authorizationUrl"],
  tokenUrl: ["oauth.tokenUrl"],
  audience: ["oauth.audiences"],
};
const CODEX: Places = {
  scope: ["scopes"],
  resource: ["oauth_resource"],
  callbackPort: ["mcp_oauth_callback_port"],
  redirectUri: ["mcp_oauth_callback_url"],
};
const CURSOR: Places = { clientId: ["auth.CLIENT_ID"], clientSecret: ["auth.CLIENT_SECRET"], scope: ["auth.scopes"] };
const CLINE: Places = { clientId: ["oauthClient.clientId"], clientSecret: ["oauthClient.clientSecret"] };

const HOST_PLACES = new Map<string, Places[]>([
  ["amazon-q", [OAUTH_OBJECT, { scope: ["oauthScopes"] }]],
  // Cline keeps its own sign-in state under `oauth`.
  ["cline", [CLINE]],
  ["codex", [OAUTH_OBJECT, CODEX]],
  ["cursor", [CURSOR, OAUTH_OBJECT]],
]);

/** Where a host redirects to, and so what the client in its entry was registered with. Port 0 is any free one. */
const HOST_REDIRECTS = new Map<string, (port: number | undefined) => string>([
  ["claude-code", (port = 0) => `http://localhost:${port}/callback`],
  ["gemini", (port = 0) => `http://localhost:${port}/oauth/callback`],
  ["opencode", (port = 19876) => `http://127.0.0.1:${port}/mcp/oauth/callback`],
]);

const HOSTS_WITH_SECRET_ELSEWHERE = ["claude-code", "vscode"];
const KEYS_NEVER_OBEYED = ["mcp_oauth_credentials_store", "authProviderType"];

function placesOf({ source }: ServerEntry): Places[] {
  const { host = "generic", hostIsGuess } = source ?? {};
  if (host === "generic" || hostIsGuess) return [OAUTH_OBJECT, CODEX, CURSOR, CLINE];
  return HOST_PLACES.get(host) ?? [OAUTH_OBJECT];
}

function valueAt(entry: ServerEntry, place: string): unknown {
  return place.split(".").reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), entry);
}

function usableValue(setting: string, value: unknown): string | number | undefined {
  if (setting === "callbackPort") {
    const isPort = typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= 65_535;
    return isPort ? value : undefined;
  }
  const takesList = setting === "scope" || setting === "audience";
  if (takesList && Array.isArray(value) && value.every((item) => typeof item === "string")) return value.join(" ");
  return typeof value === "string" ? value : undefined;
}

function readEntry(entry: ServerEntry): { settings: ClientSettings; obeyed: Set<string> } {
  const found = new Map<string, string | number>();
  const obeyed = new Set(["oauth.enabled"]);
  for (const [setting, places] of placesOf(entry).flatMap((each) => Object.entries(each))) {
    for (const place of places) {
      const value = usableValue(setting, valueAt(entry, place));
      if (value === undefined || found.has(setting)) continue;
      obeyed.add(place);
      if (value !== "") found.set(setting, value);
    }
  }
  return { settings: Object.fromEntries(found), obeyed };
}

/** The entry's OAuth keys that have no effect here: unknown ones, and those with a value of the wrong type. */
export function ignoredKeysOf(entry: ServerEntry): string[] {
  const places = placesOf(entry).flatMap((each) => Object.values(each).flat());
  const written = [...new Set(places.map((place) => place.replace(/\..*/, "")))].flatMap((key) => {
    const value = entry[key];
    return isRecord(value) ? Object.keys(value).map((inner) => `${key}.${inner}`) : [key];
  });
  const { obeyed } = readEntry(entry);
  const isSet = (place: string): boolean => (valueAt(entry, place) ?? true) !== true;
  return [...written, ...KEYS_NEVER_OBEYED].filter((place) => isSet(place) && !obeyed.has(place));
}

/** The options, over the entry's own OAuth keys. */
export function settingsOf(entry: ServerEntry, options: OAuthOptions): OAuthOptions {
  const { settings: written } = readEntry(entry);
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const settings: OAuthOptions = { ...written, ...given, store: options.store };
  if (!written.clientId) return settings;
  if (settings.clientId !== written.clientId) return { ...settings, clientSecret: options.clientSecret };

  const host = entry.source?.host ?? "";
  settings.redirectUri ??= HOST_REDIRECTS.get(host)?.(settings.callbackPort);
  const { MCP_CLIENT_ID = written.clientId, MCP_CLIENT_SECRET, MCP_ISSUER } = options.env ?? process.env;
  // With MCP_ISSUER, the secret is for the client credentials grant at that issuer alone.
  if (HOSTS_WITH_SECRET_ELSEWHERE.includes(host) && MCP_CLIENT_ID === written.clientId && !MCP_ISSUER) {
    settings.clientSecret ??= MCP_CLIENT_SECRET;
  }
  return settings;
}
