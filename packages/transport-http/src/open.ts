import type { Connection, OpenContext, ServerEntry } from "@mcp-rollcall/core";
import { openSse } from "./sse.js";
import { StreamableConnection } from "./streamable.js";
import { Wire } from "./wire.js";

export async function openHttp(server: ServerEntry, context: OpenContext): Promise<Connection> {
  const wire = await Wire.open(server, context);
  return server.type === "sse" ? openSse(wire, context) : new StreamableConnection(wire, context);
}
