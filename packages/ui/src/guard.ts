import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

/** Why a request is not from our own page, or `undefined` if it is. */
export function refusalOf(
  { method, url = "", headers }: IncomingMessage,
  host: string,
  token: string,
): string | undefined {
  // Another name for this address is how DNS rebinding gets in.
  if (headers.host !== host) return "Wrong host";
  if (headers.origin !== undefined && headers.origin !== `http://${host}`) return "Wrong origin";
  // Only the document takes the token from its address. A header cannot be sent from another site's form or link.
  const inAddress = method === "GET" ? /^\/\?token=([\w-]+)$/.exec(url)?.[1] : undefined;
  const given = Buffer.from(inAddress ?? String(headers["x-token"]));
  const wanted = Buffer.from(token);
  return given.length === wanted.length && timingSafeEqual(given, wanted)
    ? undefined
    : "Open the address that mcp-rollcall printed, with its token";
}
