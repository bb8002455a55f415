import { setMaxListeners } from "node:events";
import { Socket } from "node:net";
import { RollcallError } from "@mcp-rollcall/core";
import { messageOf } from "@mcp-rollcall/core/internal";
import type { buildConnector as Connector, Dispatcher } from "undici";
import buildConnector from "undici/lib/core/connect.js";
import Pool from "undici/lib/dispatcher/pool.js";

export interface Lease {
  dispatcher: Dispatcher;
  /** The variable that sets a proxy for this origin, if one does. */
  proxyVariable: string | undefined;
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

type Environment = Record<string, string | undefined>;

interface ProxySettings {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

function proxyVariableFor(origin: string, env: Environment): string | undefined {
  const names = origin.startsWith("https:") ? ["https_proxy", "HTTPS_PROXY"] : [];
  return [...names, "http_proxy", "HTTP_PROXY"].find((name) => env[name]);
}

/** An unset value is `""`, since undici would read `process.env` in place of a missing one. */
function proxySettingsOf(env: Environment): ProxySettings {
  const addressFor = (scheme: string): string => {
    const variable = proxyVariableFor(scheme, env);
    const address = (variable && env[variable]) ?? "";
    return address === "" || /^\w+:\/\//.test(address) ? address : `http://${address}`;
  };
  return {
    httpProxy: addressFor("http:"),
    httpsProxy: addressFor("https:"),
    noProxy: env.no_proxy ?? env.NO_PROXY ?? "",
  };
}

/** Servers with the same origin and proxy settings share sockets. The last one to leave closes them all. */
export async function leasePool(origin: string, env: Environment = process.env): Promise<Lease> {
  const proxyVariable = proxyVariableFor(origin, env);
  const settings = proxyVariable ? proxySettingsOf(env) : undefined;
  const key = JSON.stringify([origin, settings]);
  const shared = pools.get(key) ?? { users: 0, pool: settings ? proxied(settings) : direct(origin) };
  pools.set(key, shared);
  shared.users++;
  const leave = (): void => {
    shared.users--;
    if (shared.users === 0) pools.delete(key);
  };
  const pool = await shared.pool.catch((error: unknown) => {
    leave();
    throw new RollcallError("unreachable", `The proxy in ${proxyVariable} is unusable: ${messageOf(error)}`, {
      hint: "Write it as http://host:port, or unset it.",
    });
  });
  const release = async (): Promise<void> => {
    leave();
    if (shared.users === 0) await pool.destroy();
  };
  return { dispatcher: pool.dispatcher, proxyVariable, release };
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

async function proxied(settings: ProxySettings): Promise<SharedPool> {
  const { default: EnvHttpProxyAgent } = await import("undici/lib/dispatcher/env-http-proxy-agent.js");
  const { default: tunnel } = await import("undici/lib/api/api-connect.js");
  const lifetime = new AbortController();
  setMaxListeners(0, lifetime.signal);
  const connect = { ...CONNECT, signal: lifetime.signal };
  const dispatcher = new EnvHttpProxyAgent({
    ...NO_TIMEOUTS,
    ...settings,
    // Like curl, use CONNECT only for https. Many proxies refuse it for other ports.
    proxyTunnel: false,
    connect,
    proxyTls: connect,
    // Only undici's index gives pools the method that opens a tunnel.
    clientFactory: (origin, options) => Object.assign(new Pool(origin, options), { connect: tunnel }),
  });
  return { dispatcher, destroy: () => dispatcher.destroy().finally(() => lifetime.abort()) };
}
