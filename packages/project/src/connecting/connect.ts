import { entryBehindProxy } from "@mcp-rollcall/config";
import { connect as connectEntry, type Session } from "@mcp-rollcall/core";
import { type ConnectOptions, contextOf } from "../options.js";
import { entryOf, withDefaults } from "./defaults.js";

/** Opens a session with one server: an entry, parsed or not, or a URL. Close it, or declare it with `await using`. */
export async function connect(server: object | string, options: ConnectOptions = {}): Promise<Session> {
  return connectEntry(entryBehindProxy(entryOf(server), { ...options, ...contextOf(options) }), withDefaults(options));
}
