import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { VNode } from "preact";
import { Code, Raw, textOf } from "./parts.js";

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A link is shown and never followed, and only media that the result itself carries is played. */
function Block({ block }: { block: unknown }): VNode {
  const { text, resource, data, blob, mimeType, uri } = isRecord(block) ? block : {};
  const [bytes, type] = [textOf(data ?? blob), textOf(mimeType)];
  if (typeof text === "string") return <Code label="Text">{text}</Code>;
  if (isRecord(resource)) return <Block block={resource} />;
  if (bytes && /^image\/[\w.+-]+$/.test(type))
    return <img alt="An image from the server" src={`data:${type};base64,${bytes}`} />;
  if (bytes && /^audio\/[\w.+-]+$/.test(type)) return <audio controls src={`data:${type};base64,${bytes}`} />;
  return (
    <p class="quiet mono">
      {bytes
        ? `${type || "Binary data"}, about ${Math.round(bytes.length * 0.75)} bytes`
        : textOf(uri) || JSON.stringify(block)}
    </p>
  );
}

export function Result({ result }: { result: JsonObject }): VNode {
  const { content, contents, messages, structuredContent, isError } = result;
  return (
    <section class="stack" aria-label="Result">
      <h3>Result {isError === true && <span class="badge error">the tool reported an error</span>}</h3>
      {[...listOf(content), ...listOf(contents)].map((block) => (
        <Block block={block} />
      ))}
      {listOf(messages)
        .filter(isRecord)
        .map((message) => (
          <>
            <p class="quiet">{textOf(message.role)}</p>
            <Block block={message.content} />
          </>
        ))}
      {structuredContent !== undefined && (
        <Code label="Structured result">{JSON.stringify(structuredContent, null, 2)}</Code>
      )}
      <Raw value={result} />
    </section>
  );
}
