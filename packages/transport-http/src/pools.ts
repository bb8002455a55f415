import { setMaxListeners } from "node:events";
import { Socket } from "node:net";
import { RollcallError } from "@mcp-rollcall/core";
import { messageOf } from "@mcp-rollcall/core/internal";
import type { buildConnector as Connector, Dispatcher } from "undici";
import buildConnector from "undici/lib/core/connect.js";
import Pool from "undici/lib/dispatcher/pool.js";

export interface Lease {
  dispatcher: Dispatcher;
  release(): Promise<void>;
}

interface SharedPool {
  dispatcher: Dispatcher;
  destroy(): Promise<unknown>;
}

/** Core owns every deadline. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 65_536 };
const CONNECT = { timeout: 0, autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 1000 };

const pools = new Map<string, { users: number; pool: Promise<SharedPool> }>();

export function proxyVariable(origin: string): string | undefined {
  const names = origin.startsWith("https:") ? ["https_proxy", "HTTPS_PROXY"] : [];
  return [...names, "http_proxy", "HTTP_PROXY"].find((name) => process.env[name]);
}

/** Servers of one origin share sockets. The last one to leave closes them all. */
export async function leasePool(origin: string): Promise<Lease> {
  const shared = pools.get(origin) ?? { users: 0, pool: proxyVariable(origin) ? proxied() : direct(origin) };
  pools.set(origin, shared);
  shared.users++;
  const isLast = (): boolean => --shared.users === 0 && pools.delete(origin);
  const pool = await shared.pool.catch((error: unknown) => {
    isLast();
    throw new RollcallError("unreachable", `The proxy in ${proxyVariable(origin)} is unusable: ${messageOf(error)}`, {
      hint: "Write it as http://host:port, or unset it.",
    });
  });
  return { dispatcher: pool.dispatcher, release: async () => void (isLast() && (await pool.destroy())) };
}

function direct(origin: string): Promise<SharedPool> {
  // undici does not end a socket that is still connecting, and such a socket would keep Node alive.
  const sockets = new Set<Socket>();
  const open: (...args: Parameters<Connector.connector>) => unknown = buildConnector(CONNECT);
  const connect: Connector.connector = (options, callback) => {
    const socket = open(options, callback);
    if (socket instanceof Socket) sockets.add(socket.once("close", () => sockets.delete(socket)));
  };
  const dispatcher = new Pool(origin, { ...NO_TIMEOUTS, connect });
  return Promise.resolve({
    dispatcher,
    destroy() {
      const destroyed = dispatcher.destroy();
      for (const socket of sockets) socket.destroy();
      return destroyed;
    },
  });
}

async function proxied(): Promise<SharedPool> {
  const { default: EnvHttpProxyAgent } = await import("undici/lib/dispatcher/env-http-proxy-agent.js");
  const { default: tunnel } = await import("undici/lib/api/api-connect.js");
  const lifetime = new AbortController();
  setMaxListeners(0, lifetime.signal);
  const connect = { ...CONNECT, signal: lifetime.signal };
  const withScheme = (name = ""): string => (process.env[name] ?? "").replace(/^(?!\w+:\/\/)(?=.)/, "http://");
  const dispatcher = new EnvHttpProxyAgent({
    ...NO_TIMEOUTS,
    httpProxy: withScheme(proxyVariable("http:")),
    httpsProxy: withScheme(proxyVariable("https:")),
    // Like curl, use CONNECT only for https. Many proxies refuse it for other ports.
    proxyTunnel: false,
    connect,
    proxyTls: connect,
    // Only undici's index gives pools the method that opens a tunnel.
    clientFactory: (origin, options) => Object.assign(new Pool(origin, options), { connect: tunnel }),
  });
  return { dispatcher, destroy: () => dispatcher.destroy().finally(() => lifetime.abort()) };
}
