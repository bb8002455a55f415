import type { Transport } from "@mcp-rollcall/core";
import { openProcess } from "./connection.js";
import type { StdioOptions } from "./launch.js";

export type { StdioOptions } from "./launch.js";
export { MessageReader, type ReaderContext } from "./reader.js";

/** Starts an entry's `command`, talks over its stdin and stdout, and ends it with all that it started. */
export function stdioTransport(options: StdioOptions = {}): Transport {
  return {
    name: "stdio",
    supports: ({ type, command }) =>
      type === "stdio" || type === "local" || (type === undefined && command !== undefined),
    open: (server, context) => openProcess(server, context, options),
  };
}
