import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { isRecord, messageOf } from "@mcp-rollcall/core/internal";
import { type Authority, isLoopback } from "./discovery.js";
import { authError } from "./failure.js";
import { fitsTenantTemplate } from "./issuer.js";
import type { ClientSettings } from "./types.js";

export interface Callback {
  redirectUri: string;
  /** The first address that a browser is sent back to. */
  arrival: Promise<string>;
  close(): Promise<void>;
}

const DEFAULT_REDIRECT = "http://127.0.0.1/callback";

async function listen(port: number, address: string, listener: RequestListener): Promise<Server> {
  const server = createServer(listener);
  await once(server.listen(port, address), "listening");
  return server;
}

const portOf = (server: Server): number => (server.address() as AddressInfo).port;
const isBusy = (error: unknown): boolean => isRecord(error) && error.code === "EADDRINUSE";

/** A browser may take `localhost` for either address. If another program had one of them, it would get the code. */
async function listenOnLoopback(
  hostname: string,
  port: number,
  listener: RequestListener,
): Promise<[Server, ...Server[]]> {
  const first = await listen(port, hostname === "localhost" ? "127.0.0.1" : hostname.replace(/[[\]]/g, ""), listener);
  if (hostname !== "localhost") return [first];
  try {
    return [first, await listen(portOf(first), "::1", listener)];
  } catch (error) {
    // Any other failure means that this machine has no IPv6.
    if (!isBusy(error)) return [first];
    first.close();
    throw error;
  }
}

/** A redirect that is not on loopback must be forwarded to `callbackPort`, or be pasted. */
export async function listenForCallback({
  redirectUri = DEFAULT_REDIRECT,
  callbackPort,
}: ClientSettings): Promise<Callback> {
  const redirect = URL.parse(redirectUri);
  const isLocal = redirect?.protocol === "http:" && isLoopback(redirect);
  if (!redirect || !(isLocal || redirect.protocol === "https:")) {
    throw authError(`The redirect ${redirectUri} must use https, or http on localhost or 127.0.0.1`);
  }
  let arrive: (address: string) => void;
  const arrival = new Promise<string>((resolve) => (arrive = resolve));
  const listener: RequestListener = ({ url = "" }, response) => {
    if (!url.startsWith(`${redirect.pathname}?`)) {
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, {
      "content-type": "text/plain; charset=utf-8",
      "cache-control": "no-store",
      connection: "close",
    });
    response.end("mcp-rollcall has the answer. Close this tab, and see the terminal for the result.\n", () =>
      arrive(url),
    );
  };

  const writtenPort = isLocal ? Number(redirect.port) : 0;
  const port = callbackPort || writtenPort;
  const servers = await listenOnLoopback(isLocal ? redirect.hostname : "127.0.0.1", port, listener).catch(
    (error: unknown) => {
      throw authError(
        `The callback port ${port} ${isBusy(error) ? "is in use" : `cannot be opened: ${messageOf(error)}`}`,
        "Free it, or pick another with --callback-port.",
      );
    },
  );
  // An issuer compares the text of a redirect, so it is rewritten only to change the port.
  const isAsWritten = !isLocal || writtenPort === portOf(servers[0]);
  redirect.port = String(portOf(servers[0]));
  return {
    redirectUri: isAsWritten ? redirectUri : redirect.href,
    arrival,
    async close() {
      await Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve).closeAllConnections())));
    },
  };
}

/** The code of an authorization response. Nothing in it is believed before its state and issuer have been checked. */
export function authorizationCodeOf(address: string, state: string, { metadata, isIssuerKnown }: Authority): string {
  const query = new URLSearchParams(/\?([^#]*)/.exec(address.trim())?.[1]);
  const issuer = query.get("iss");
  const error = query.get("error");
  const code = query.get("code");
  if (query.get("state") !== state)
    throw authError(
      "The answer has the wrong state, so it is not for this login",
      "Log in again, and use the newest address.",
    );
  const mustNameIssuer = metadata.authorization_response_iss_parameter_supported === true;
  const isExpected = (named: string): boolean =>
    !isIssuerKnown || named === metadata.issuer || fitsTenantTemplate(metadata.issuer, named);
  const isWrongIssuer = issuer === null ? mustNameIssuer : !isExpected(issuer);
  if (isWrongIssuer) {
    throw authError(
      `The answer names ${issuer === null ? "no issuer" : `the issuer ${issuer}`}, and ${metadata.issuer} was asked`,
    );
  }
  if (error !== null) {
    const why = query.get("error_description");
    const what = error === "access_denied" ? "Access was denied" : `The login failed with ${error}`;
    throw authError(why ? `${what}: ${why}` : what);
  }
  if (!code) throw authError("The answer has no code");
  return code;
}
