import { parseMcpConfig, resolveEntry } from "@mcp-rollcall/config";
import type { ConnectOptions, ServerEntry } from "@mcp-rollcall/core";
import { httpTransport } from "@mcp-rollcall/transport-http";
import { stdioTransport } from "@mcp-rollcall/transport-stdio";
import { type CommonOptions, contextOf } from "../options.js";
import { lazyCredentials } from "./credentials.js";

/** Core's options, with the built-in transports, stored logins, and the filling in of variables. */
export function withDefaults<Options extends CommonOptions>(options: Options): Options & ConnectOptions {
  const { transports = [], inputs, oauth } = options;
  const { env, cwd } = contextOf(options);
  const credentials = oauth === false ? undefined : lazyCredentials(oauth, env);
  return {
    ...options,
    transports: [...transports, stdioTransport({ env, cwd }), httpTransport({ env, credentials })],
    resolve: options.resolve ?? ((entry, onSecret) => resolveEntry(entry, { env, cwd, inputs, onSecret })),
  };
}

/** One server as a program gives it: an entry, parsed or not, or a URL. */
export function entryOf(server: object | string): ServerEntry {
  const raw = typeof server === "string" || server instanceof URL ? { url: String(server) } : server;
  return parseMcpConfig({ mcpServers: { server: raw } }).server as ServerEntry;
}
