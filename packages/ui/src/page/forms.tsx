import type { JsonObject, Tool } from "@mcp-rollcall/core";
import { choicesOf, effectOf, type Parameter, parametersOf, preview, takesJson } from "@mcp-rollcall/core/internal";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Typed } from "../protocol.js";
import { act, type Task, useTask } from "./api.js";
import { Code, Dialog, Effect, textOf, ProblemMessage } from "./parts.js";
import { Result } from "./result.js";

interface FieldProps {
  parameter: Parameter;
  value: string;
  onChange: (value: string) => void;
}

function FieldInput({ parameter, value, onChange }: FieldProps): VNode {
  const { schema } = parameter;
  const choices = choicesOf(parameter);
  const placeholder = schema.default === undefined ? "" : textOf(preview(schema.default));
  const shared = {
    value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
  if (takesJson(parameter)) return <textarea rows={2} class="mono" placeholder={placeholder} {...shared} />;
  if (!choices) return <input placeholder={placeholder} {...shared} />;
  const texts = choices.map((choice) => (typeof choice === "string" ? choice : JSON.stringify(choice)));
  return (
    <select {...shared}>
      <option value="">{placeholder && `default: ${placeholder}`}</option>
      {texts.map((text) => (
        <option value={text}>{textOf(text)}</option>
      ))}
    </select>
  );
}

function Field(props: FieldProps): VNode {
  const { parameter } = props;
  const { name, type, isRequired, schema } = parameter;
  const notes = [!choicesOf(parameter) && textOf(type), takesJson(parameter) && "as JSON", isRequired && "required"];
  return (
    <label class="field">
      <span>
        <code>{textOf(name)}</code> <span class="quiet">{notes.filter(Boolean).join(", ")}</span>
      </span>
      <FieldInput {...props} />
      <small>{textOf(schema.description)}</small>
    </label>
  );
}

function Outcome({ task, progress }: { task: Task<JsonObject>; progress: string | undefined }): VNode {
  return (
    <div aria-live="polite" class="stack">
      {task.isBusy && (
        <p class="line">
          <span class="badge pending">running… {progress}</span>
          <button type="button" onClick={() => void act("cancel", {})}>
            Cancel
          </button>
        </p>
      )}
      <ProblemMessage problem={task.problem} />
      {task.value && <Result result={task.value} />}
    </div>
  );
}

export interface FormProps {
  progress: string | undefined;
  onStart: () => void;
}

/** A form from a tool's or a prompt's schema. Raw JSON says what it cannot. */
export function CallForm({
  tool,
  isPrompt,
  hasCurl,
  progress,
  onStart,
}: FormProps & { tool: Tool; isPrompt: boolean; hasCurl: boolean }): VNode {
  const [values, setValues] = useState(new Map<string, string>());
  const [json, setJson] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const task = useTask<JsonObject>();
  const copied = useTask<string>();
  const typed: Typed =
    json === undefined
      ? { name: tool.name, fields: [...values].filter(([, text]) => text !== "") }
      : { name: tool.name, json };
  const send = (isConfirmed: boolean): void => {
    onStart();
    setAsking(false);
    task.run(isPrompt ? act("prompt", typed) : act("call", { ...typed, isConfirmed }));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isPrompt || effectOf(tool) === "read-only") send(false);
    else setAsking(true);
  };
  const copyText = async (as: "command" | "curl"): Promise<string> => {
    const text = await act("copy", { ...typed, as });
    // The text is shown as well, so a browser that refuses the clipboard loses nothing.
    navigator.clipboard.writeText(text).catch(() => {});
    return text;
  };
  const copy = (as: "command" | "curl"): void => copied.run(copyText(as));
  const toggleJson = (): void => {
    if (json === undefined) act("toJson", { ...typed, isPrompt }).then(setJson, () => setJson("{}"));
    else setJson(undefined);
  };

  return (
    <>
      <form class="stack" onSubmit={submit}>
        <h2>
          <code>{textOf(tool.name)}</code> <Effect tool={tool} />
        </h2>
        <p class="prose">{textOf(tool.description)}</p>
        {json === undefined ? (
          parametersOf(tool.inputSchema).map((parameter) => (
            <Field
              parameter={parameter}
              value={values.get(parameter.name) ?? ""}
              onChange={(text) => setValues(new Map(values).set(parameter.name, text))}
            />
          ))
        ) : (
          <textarea
            rows={6}
            class="mono"
            aria-label="Arguments as JSON"
            value={json}
            onInput={({ currentTarget }) => setJson(currentTarget.value)}
          />
        )}
        <p class="line">
          <button class="primary" disabled={task.isBusy}>
            {isPrompt ? "Get" : "Call"}
          </button>
          <button type="button" onClick={toggleJson}>
            {json === undefined ? "Write JSON" : "Use the form"}
          </button>
          {!isPrompt && (
            <button type="button" onClick={() => copy("command")}>
              Copy as command
            </button>
          )}
          {!isPrompt && hasCurl && (
            <button type="button" onClick={() => copy("curl")}>
              Copy as curl
            </button>
          )}
        </p>
      </form>
      <ProblemMessage problem={copied.problem} />
      {copied.value && <Code label="Copied text">{copied.value}</Code>}
      <Outcome task={task} progress={progress} />
      {isAsking && (
        <Dialog title={`Call ${textOf(tool.name)}?`} onClose={() => setAsking(false)}>
          <p>
            This tool{" "}
            {effectOf(tool) === "destructive" ? "says that it is destructive" : "does not say that it is read-only"}, so
            it may change something.
          </p>
          <p class="line end">
            <button onClick={() => setAsking(false)}>Cancel</button>
            <button class="primary" onClick={() => send(true)}>
              Call it
            </button>
          </p>
        </Dialog>
      )}
    </>
  );
}

/** For a resource, or a template whose `{parts}` the user fills in. */
export function ReadForm({ item, progress, onStart }: FormProps & { item: JsonObject }): VNode {
  const [uri, setUri] = useState(textOf(item.uri ?? item.uriTemplate));
  const task = useTask<JsonObject>();
  const submit = (event: Event): void => {
    event.preventDefault();
    onStart();
    task.run(act("read", { uri }));
  };
  return (
    <>
      <form class="stack" onSubmit={submit}>
        <h2>{textOf(item.name) || "Resource"}</h2>
        <p class="prose">{textOf(item.description)}</p>
        <label class="field">
          <span>URI {item.uri === undefined && <span class="quiet">fill in the parts in braces</span>}</span>
          <input class="mono" value={uri} onInput={({ currentTarget }) => setUri(currentTarget.value)} />
        </label>
        <p>
          <button class="primary" disabled={task.isBusy}>
            Read
          </button>
        </p>
      </form>
      <Outcome task={task} progress={progress} />
    </>
  );
}
