import type { Connection, OpenContext, ServerEntry } from "@mcp-rollcall/core";
import type { HttpOptions } from "./credentials.js";
import { openSse } from "./sse.js";
import { StreamableConnection } from "./streamable.js";
import { Wire } from "./wire.js";

export async function openHttp(server: ServerEntry, context: OpenContext, options: HttpOptions): Promise<Connection> {
  const wire = await Wire.open(server, context, options);
  return server.type === "sse" ? openSse(wire, context) : new StreamableConnection(wire, context);
}
