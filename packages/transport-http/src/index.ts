import type { Transport } from "@mcp-rollcall/core";
import type { FetchOptions, HttpOptions } from "./credentials.js";

export type { Challenge, Credentials, FetchOptions, HttpOptions } from "./credentials.js";

const TYPES = new Set([undefined, "http", "streamable-http", "remote", "sse"]);
const OTHER_SCHEME = /^(?!https?:)[a-z][\w+.-]*:\/\//i;
const WRONG_WIRE = new Set<number | undefined>([400, 404, 405]);

let loading: Promise<typeof import("./open.js")> | undefined;

/** Streamable HTTP and the older HTTP+SSE, each the fallback of the other. undici is loaded by the first `open`. */
export function httpTransport(options: HttpOptions = {}): Transport {
  return {
    name: "http",
    supports: ({ type, url }) => TYPES.has(type) && typeof url === "string" && !OTHER_SCHEME.test(url),
    open: async (server, context) => (await (loading ??= import("./open.js"))).openHttp(server, context, options),
    fallback: (server, { status }) =>
      WRONG_WIRE.has(status) ? { ...server, type: server.type === "sse" ? "http" : "sse" } : undefined,
  };
}

/** A `fetch` for small documents that honours the proxy variables, follows no redirect, and leaves no socket open. */
export async function fetchOnce(
  url: string | URL,
  init: RequestInit = {},
  options: FetchOptions = {},
): Promise<Response> {
  return (await import("./fetch.js")).fetchSmall(url, init, options);
}
