// Results are as the server sent them. They have the types that the specification gives, which nothing checks.
import type { Resource } from "../definitions.js";
import type { JsonObject } from "../json.js";

/** Has `text`, or else `blob` in base64. */
export interface ResourceContents extends JsonObject {
  uri: string;
  mimeType?: string;
  text?: string;
  blob?: string;
}

interface TextBlock extends JsonObject {
  type: "text";
  text: string;
}

interface MediaBlock extends JsonObject {
  type: "image" | "audio";
  /** In base64. */
  data: string;
  mimeType: string;
}

interface ResourceLinkBlock extends Resource {
  type: "resource_link";
}

interface EmbeddedResourceBlock extends JsonObject {
  type: "resource";
  resource: ResourceContents;
}

/** One piece of a result, as the server sent it. It narrows by `type`. */
export type ContentBlock = TextBlock | MediaBlock | ResourceLinkBlock | EmbeddedResourceBlock;

/** As the server sent it, unchecked. */
export interface CallToolResult extends JsonObject {
  content?: ContentBlock[];
  structuredContent?: unknown;
  /** The tool ran, and reports that it failed. */
  isError?: boolean;
}

/** As the server sent it, unchecked. */
export interface ReadResourceResult extends JsonObject {
  contents?: ResourceContents[];
}

export interface PromptMessage extends JsonObject {
  role: "user" | "assistant";
  content: ContentBlock;
}

/** As the server sent it, unchecked. */
export interface GetPromptResult extends JsonObject {
  description?: string;
  messages?: PromptMessage[];
}
