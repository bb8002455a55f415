import { parseMcpConfig, resolveEntry } from "@mcp-rollcall/config";
import { type ConnectOptions, type Inventory, type InventoryOptions, takeInventory } from "@mcp-rollcall/core";
import { httpTransport } from "@mcp-rollcall/transport-http";
import { stdioTransport } from "@mcp-rollcall/transport-stdio";

/** `transports` are tried before stdio and HTTP. */
export type ListOptions = Partial<InventoryOptions>;

export function withDefaults<Options extends Partial<ConnectOptions>>(options: Options): Options & ConnectOptions {
  return {
    ...options,
    transports: [...(options.transports ?? []), stdioTransport(), httpTransport()],
    resolve: options.resolve ?? ((entry, onSecret) => resolveEntry(entry, { onSecret })),
  };
}

/**
 * Connects to every enabled server of a config (a path, or an object, parsed or not), lists its tools and disconnects.
 * A server's failure is data. Only an unreadable config or an abort rejects, and nothing still runs when it settles.
 */
export async function listMcpTools(config: string | object, options: ListOptions = {}): Promise<Inventory> {
  return takeInventory(parseMcpConfig(config), withDefaults(options));
}
