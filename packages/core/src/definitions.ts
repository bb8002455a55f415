import type { JsonObject } from "./json.js";

/** What a tool says of its own effects. These are the server's claims, not guarantees. */
export interface ToolAnnotations {
  title?: string;
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
  [field: string]: unknown;
}

export interface Icon {
  src: string;
  mimeType?: string;
  sizes?: string[];
  [field: string]: unknown;
}

/**
 * The three required fields are checked. The optional ones are as the server sent them: they have the types that the
 * specification gives, which a faulty server may break.
 */
export interface Tool {
  name: string;
  description: string;
  inputSchema: JsonObject;
  title?: string;
  outputSchema?: JsonObject;
  annotations?: ToolAnnotations;
  icons?: Icon[];
  _meta?: JsonObject;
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

/** Only `uri` is checked. The optional fields are as the server sent them. */
export interface Resource {
  uri: string;
  name?: string;
  title?: string;
  description?: string;
  mimeType?: string;
  size?: number;
  [field: string]: unknown;
}

/** Only `uriTemplate` is checked. The optional fields are as the server sent them. */
export interface ResourceTemplate {
  uriTemplate: string;
  name?: string;
  title?: string;
  description?: string;
  mimeType?: string;
  [field: string]: unknown;
}

export interface PromptArgument {
  name: string;
  title?: string;
  description?: string;
  required?: boolean;
  [field: string]: unknown;
}

/** Only `name` is checked. The optional fields are as the server sent them. */
export interface Prompt {
  name: string;
  title?: string;
  description?: string;
  arguments?: PromptArgument[];
  [field: string]: unknown;
}
