import type { JsonObject } from "@mcp-rollcall/core";
import { partsOfResult, type ResultPart } from "@mcp-rollcall/core/internal";
import type { VNode } from "preact";
import { Code, Raw, textOf } from "./parts.js";

/** Only media that the result itself carries is played. */
function Binary({ base64, mimeType }: { base64: string; mimeType: string }): VNode {
  const source = `data:${mimeType};base64,${base64}`;
  if (/^image\/[\w.+-]+$/.test(mimeType)) return <img alt="An image from the server" src={source} />;
  if (/^audio\/[\w.+-]+$/.test(mimeType)) return <audio controls src={source} />;
  const bytes = Math.round(base64.length * 0.75);
  return <p class="quiet mono">{`${textOf(mimeType) || "Binary data"}, about ${bytes} bytes`}</p>;
}

/** A link is shown and never followed. */
function Part({ part }: { part: ResultPart }): VNode {
  switch (part.kind) {
    case "text":
      return <Code label="Text">{part.text}</Code>;
    case "binary":
      if (part.isMalformed) return <p class="quiet">The {part.mimeType} data is not valid base64.</p>;
      return <Binary base64={part.base64} mimeType={part.mimeType} />;
    case "link":
    case "resource":
      return <p class="quiet mono">{textOf(part.uri)}</p>;
    case "role":
      return <p class="quiet">{textOf(part.role)}</p>;
    case "structured":
      return <Code label="Structured result">{JSON.stringify(part.value, null, 2)}</Code>;
    case "unknown":
      return <p class="quiet mono">{textOf(JSON.stringify(part.value))}</p>;
  }
}

export function Result({ result }: { result: JsonObject }): VNode {
  return (
    <section class="stack" aria-label="Result">
      <h3>Result {result.isError === true && <span class="badge error">the tool reported an error</span>}</h3>
      {partsOfResult(result).map((part) => (
        <Part part={part} />
      ))}
      <Raw value={result} />
    </section>
  );
}
