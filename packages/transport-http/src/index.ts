import type { Transport } from "@mcp-rollcall/core";
import type { FetchOptions, HttpOptions } from "./credentials.js";

export type { Challenge, Credentials, FetchOptions, HttpOptions } from "./credentials.js";

const TYPES = new Set([undefined, "http", "streamable-http", "remote", "sse"]);
const OTHER_SCHEME = /^(?!https?:)[a-z][\w+.-]*:\/\//i;
/** How a server of one kind, Streamable HTTP or HTTP+SSE, answers a client of the other. */
const OTHER_KIND_STATUSES = new Set<number | undefined>([400, 404, 405]);

let loading: Promise<typeof import("./open.js")> | undefined;

/** Streamable HTTP and the older HTTP+SSE, each the fallback of the other. undici is loaded by the first `open`. */
export function httpTransport(options: HttpOptions = {}): Transport {
  return {
    name: "http",
    supports: ({ type, url }) => TYPES.has(type) && typeof url === "string" && !OTHER_SCHEME.test(url),
    async open(server, context) {
      loading ??= import("./open.js");
      const { openHttp } = await loading;
      return openHttp(server, context, options);
    },
    fallback(server, { status }) {
      if (!OTHER_KIND_STATUSES.has(status)) return undefined;
      return { ...server, type: server.type === "sse" ? "http" : "sse" };
    },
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
