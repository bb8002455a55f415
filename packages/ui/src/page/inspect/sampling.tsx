import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord, stringifyJson } from "@mcp-rollcall/core/internal";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Code, textOf } from "../parts.js";

interface Props {
  params: JsonObject;
  /** Without an answer, the request is refused. */
  onAnswer: (answer?: JsonObject) => void;
}

function Message({ role, content }: { role: string; content: unknown }): VNode {
  const blocks: unknown[] = Array.isArray(content) ? content : [content];
  const texts = blocks.map((block) =>
    isRecord(block) && typeof block.text === "string" ? block.text : stringifyJson(block ?? null, 2),
  );
  return (
    <div>
      <small>{role}</small>
      <Code label={`Message of ${role}`}>{texts.join("\n")}</Code>
    </div>
  );
}

/** The user stands in for the model. */
export function Sampling({ params: { systemPrompt, messages }, onAnswer }: Props): VNode {
  const [text, setText] = useState("");
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    onAnswer({ role: "assistant", content: { type: "text", text }, model: "human", stopReason: "endTurn" });
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      {typeof systemPrompt === "string" && <Message role="system" content={{ text: systemPrompt }} />}
      {Array.isArray(messages) &&
        messages.filter(isRecord).map(({ role, content }) => <Message role={textOf(role)} content={content} />)}
      <label class="field">
        Your reply, in place of a model's
        <textarea rows={3} value={text} onInput={({ currentTarget }) => setText(currentTarget.value)} />
      </label>
      <div class="line">
        <button class="primary">Reply</button>
        <button type="button" onClick={() => onAnswer()}>
          Refuse
        </button>
      </div>
    </form>
  );
}
