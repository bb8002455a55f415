import { isRecord, type JsonObject, textOf } from "../json.js";

/** One thing to show. Its text is still the server's, so make it printable first. A missing string is `""`. */
export type ResultPart =
  | { kind: "text"; text: string }
  | { kind: "binary"; base64: string; mimeType: string }
  | { kind: "link"; uri: string; name: string }
  /** A heading: the next part is the content of this embedded resource. */
  | { kind: "resource"; uri: string }
  /** A heading: the parts up to the next role are one message of a prompt. */
  | { kind: "role"; role: string }
  | { kind: "structured"; value: unknown }
  /** A block, or a whole result, of no known form. */
  | { kind: "unknown"; value: unknown };

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function partsOfBlock(block: unknown): ResultPart[] {
  if (!isRecord(block)) return [{ kind: "unknown", value: block }];
  const { text, resource, type } = block;
  if (typeof text === "string") return [{ kind: "text", text }];
  if (isRecord(resource)) return [{ kind: "resource", uri: textOf(resource.uri) }, ...partsOfBlock(resource)];
  if (type === "resource_link") return [{ kind: "link", uri: textOf(block.uri), name: textOf(block.name) }];
  const base64 = block.data ?? block.blob;
  if (typeof base64 === "string") return [{ kind: "binary", base64, mimeType: textOf(block.mimeType) }];
  return [{ kind: "unknown", value: block }];
}

function partsOfMessage({ role, content }: JsonObject): ResultPart[] {
  return [{ kind: "role", role: textOf(role) }, ...[content].flat().flatMap(partsOfBlock)];
}

function repeatsAsText(block: unknown, value: unknown): boolean {
  if (value === undefined || !isRecord(block)) return false;
  try {
    return JSON.stringify(JSON.parse(textOf(block.text))) === JSON.stringify(value);
  } catch {
    return false;
  }
}

/** The result of a tool call, a read or a prompt, in the order to show it. It takes any JSON object. */
export function partsOfResult(result: JsonObject): ResultPart[] {
  const { content, contents, messages, structuredContent } = result;
  if ([content, contents, messages, structuredContent].every((field) => field === undefined)) {
    return [{ kind: "unknown", value: result }];
  }
  // Tools repeat their structured result as text, for older clients.
  const blocks = [...listOf(content), ...listOf(contents)].filter((block) => !repeatsAsText(block, structuredContent));
  const parts = [...blocks.flatMap(partsOfBlock), ...listOf(messages).filter(isRecord).flatMap(partsOfMessage)];
  if (structuredContent !== undefined) parts.push({ kind: "structured", value: structuredContent });
  return parts;
}
