import type { JsonObject } from "./json.js";

/** A tool as the server sent it. Only the three named fields are checked; trust no other's type. */
export interface Tool {
  name: string;
  description: string;
  inputSchema: JsonObject;
  [field: string]: unknown;
}

export interface Implementation {
  name?: string;
  version?: string;
  [field: string]: unknown;
}

/** What a server says of itself in the handshake. */
export interface Greeting {
  protocolVersion: string;
  serverInfo?: Implementation;
  capabilities: JsonObject;
  instructions?: string;
}

export interface Warning {
  code: string;
  message: string;
}
