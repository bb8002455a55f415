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

/** Resources, templates and prompts are kept as sent. Only the field that identifies each is checked. */
export interface Resource {
  uri: string;
  [field: string]: unknown;
}

export interface ResourceTemplate {
  uriTemplate: string;
  [field: string]: unknown;
}

export interface Prompt {
  name: string;
  [field: string]: unknown;
}
