import type { JsonObject, SessionInfo } from "@mcp-rollcall/core";
import { isRecord, printable } from "@mcp-rollcall/core/internal";
import { stdout, toJson } from "./terminal.js";
import { count, oneLine, textOf } from "./text.js";

export interface Binary {
  bytes: Buffer;
  mimeType: string;
}

/** Says what became of an image or a blob. */
export type OnBinary = (binary: Binary) => string;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function blockText(block: unknown, onBinary: OnBinary): string {
  if (!isRecord(block)) return toJson(block);
  if (typeof block.text === "string") return printable(block.text).replace(/\n$/, "");
  if (isRecord(block.resource))
    return `${stdout.dim(`[resource ${oneLine(textOf(block.resource.uri))}]`)}\n${blockText(block.resource, onBinary)}`;
  if (block.type === "resource_link")
    return `${stdout.dim("[link]")} ${oneLine(`${textOf(block.uri)} ${textOf(block.name)}`)}`;
  const data = block.data ?? block.blob;
  if (typeof data !== "string") return toJson(block);
  const binary = {
    bytes: Buffer.from(data, "base64"),
    mimeType: oneLine(textOf(block.mimeType)) || "application/octet-stream",
  };
  return stdout.dim(`[${binary.mimeType}, ${count(binary.bytes.length, "byte")}; ${onBinary(binary)}]`);
}

function isJsonOf(value: unknown, block: unknown): boolean {
  try {
    return isRecord(block) && JSON.stringify(JSON.parse(textOf(block.text))) === JSON.stringify(value);
  } catch {
    return false;
  }
}

/** The result of a tool call, a read or a prompt, for people. */
export function renderResult(result: JsonObject, onBinary: OnBinary): string[] {
  const { content, contents, messages, structuredContent } = result;
  // Tools repeat their structured result as text, for older clients.
  const blocks = [...listOf(content), ...listOf(contents)].filter((block) => !isJsonOf(structuredContent, block));
  return [
    ...blocks.map((block) => blockText(block, onBinary)),
    ...listOf(messages)
      .filter(isRecord)
      .flatMap(({ role, content: inner }) => [
        stdout.bold(`${oneLine(textOf(role))}:`),
        ...[inner].flat().map((block) => blockText(block, onBinary)),
      ]),
    ...(structuredContent === undefined ? [] : [toJson(structuredContent)]),
    ...([content, contents, messages, structuredContent].some((each) => each !== undefined) ? [] : [toJson(result)]),
  ];
}

export function renderInfo({
  serverInfo = {},
  protocolVersion,
  transport,
  capabilities,
  instructions,
}: SessionInfo): string[] {
  const describe = ([name, value]: [string, unknown]): string => {
    const features = Object.entries(isRecord(value) ? value : {}).flatMap(([feature, on]) => (on ? feature : []));
    return features.length > 0 ? `${name} (${features.join(", ")})` : name;
  };
  const rows = Object.entries({
    Server: [serverInfo.name, serverInfo.version].join(" "),
    Title: textOf(serverInfo.title),
    Protocol: `${protocolVersion} over ${transport}`,
    Capabilities: Object.entries(capabilities).map(describe).join(", ") || "none",
  }).filter(([, value]) => value.trim());
  return [
    ...rows.map(([label, value]) => `${stdout.dim(label.padEnd(13))} ${oneLine(value)}`),
    ...(instructions ? ["", printable(instructions).trimEnd()] : []),
  ];
}
