import { parseMcpConfig } from "@mcp-rollcall/config";
import { connect as connectWith, type ServerEntry, type Session, type SessionOptions } from "@mcp-rollcall/core";
import { type CommonOptions, withDefaults } from "./defaults.js";

export type ConnectOptions = CommonOptions & Partial<SessionOptions>;

/** Opens a session with one server: an entry, parsed or not, or a URL. Close it, or declare it with `await using`. */
export async function connect(server: object | string, options: ConnectOptions = {}): Promise<Session> {
  return connectWith(entryOf(server), withDefaults(options));
}

export function entryOf(server: object | string): ServerEntry {
  const raw = typeof server === "string" || server instanceof URL ? { url: String(server) } : server;
  return parseMcpConfig({ mcpServers: { server: raw } }).server as ServerEntry;
}
