import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { isRecord, messageOf } from "@mcp-rollcall/core/internal";
import type { Authority } from "./discovery.js";
import { authError } from "./failure.js";

export interface Callback {
  redirectUri: string;
  /** The first address that a browser is sent back to. */
  arrival: Promise<string>;
  close(): Promise<void>;
}

export async function listenForCallback(port: number = 0): Promise<Callback> {
  const server = createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const isBusy = isRecord(error) && error.code === "EADDRINUSE";
    throw authError(
      `The callback port ${port} ${isBusy ? "is in use" : `cannot be opened: ${messageOf(error)}`}`,
      "Free it, or pick another with --callback-port.",
    );
  }
  const redirectUri = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;
  const arrival = new Promise<string>((resolve) =>
    server.on("request", ({ url = "" }, response) => {
      if (!url.startsWith("/callback?")) {
        response.writeHead(404).end();
        return;
      }
      response.writeHead(200, {
        "content-type": "text/plain; charset=utf-8",
        "cache-control": "no-store",
        connection: "close",
      });
      response.end("mcp-rollcall has the answer. Close this tab, and see the terminal for the result.\n", () =>
        resolve(url),
      );
    }),
  );
  return {
    redirectUri,
    arrival,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

/** The code of an authorization response. Nothing in it is believed before its state and issuer have been checked. */
export function authorizationCodeOf(address: string, state: string, { metadata }: Authority): string {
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
  const isWrongIssuer = issuer === null ? mustNameIssuer : issuer !== metadata.issuer;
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
