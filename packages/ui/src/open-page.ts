import { randomUUID } from "node:crypto";
import type { AllowlistPlan } from "@mcp-rollcall/config";
import {
  argumentsFor,
  type JsonObject,
  type LogMessage,
  type RequestOptions,
  type Session,
  type TraceEvent,
} from "@mcp-rollcall/core";
import { clip, effectOf, messageOf, preview, schemaOfPrompt, stringifyJson } from "@mcp-rollcall/core/internal";
import { findNamed, parseJsonObject } from "@mcp-rollcall/project";
import type { Backend } from "./backend.js";
import type { Actions, Catalogue, LogLine, PageEvent, Typed } from "./protocol.js";
import type { ServerViews } from "./server-views.js";

type Handlers = {
  [Name in keyof Actions]: (
    input: Parameters<Actions[Name]>[0],
  ) => Promise<ReturnType<Actions[Name]>> | ReturnType<Actions[Name]>;
};

interface Connected {
  server: string;
  session: Session;
  catalogue: Catalogue;
}

export interface OpenPage {
  actions: Handlers;
  /** Resolves once nothing that this page started still runs. */
  end(): Promise<void>;
}

const MAX_LOG_LINE = 4000;

function lineOf(event: TraceEvent): LogLine {
  if (event.kind === "output") return { kind: "output", text: event.text };
  if (event.kind === "http-request") return { kind: "http", text: `${event.method} ${event.url}` };
  if (event.kind === "http-response") return { kind: "http", text: String(event.status) };
  return { kind: event.kind, text: stringifyJson(event.message) };
}

function argumentsOf({ fields = [], json = "{}" }: Typed, schema: JsonObject): JsonObject {
  return argumentsFor(schema, fields, parseJsonObject(json, "The text of the arguments"));
}

async function catalogueOf(session: Session): Promise<Catalogue> {
  const problems: string[] = [];
  const noteProblem = (error: unknown): never[] => {
    problems.push(messageOf(error));
    return [];
  };
  const [tools, resources, templates, prompts] = await Promise.all([
    session.listTools().catch(noteProblem),
    session.listResources().catch(noteProblem),
    session.listResourceTemplates().catch(noteProblem),
    session.listPrompts().catch(noteProblem),
  ]);
  return {
    info: session.info(),
    isHttpPost: session.traits.isHttpPost === true,
    tools,
    resources,
    templates,
    prompts,
    problems,
  };
}

/** What one open page can do. It has at most one session, which ends with the page. */
export function openPage(backend: Backend, views: ServerViews, send: (event: PageEvent) => void): OpenPage {
  let connected: Connected | undefined;
  let attempt: { controller: AbortController; opening: Promise<Session> } | undefined;
  let requests = new AbortController();
  let planned: { id: string; server: string; plan: AllowlistPlan } | undefined;
  let closing: Promise<unknown> = Promise.resolve();
  const log = ({ kind, text }: LogLine): void => send({ type: "log", line: { kind, text: clip(text, MAX_LOG_LINE) } });

  function cancel(): void {
    requests.abort(new Error("Cancelled"));
    requests = new AbortController();
  }

  async function disconnect(): Promise<void> {
    cancel();
    if (!connected) attempt?.controller.abort();
    const closed = attempt?.opening.then((session) => session.close()).catch(() => {});
    attempt = undefined;
    connected = undefined;
    closing = Promise.all([closing, closed]);
    await closing;
  }

  function current(): Connected {
    if (!connected) throw new Error("Not connected");
    return connected;
  }

  const options = (): RequestOptions => ({
    signal: requests.signal,
    onProgress: ({ progress, total, message = "" }) =>
      log({ kind: "progress", text: `${progress}${total === undefined ? "" : ` of ${total}`} ${message}` }),
  });

  function schemaOf({ name, isPrompt }: Typed & { isPrompt: boolean }): JsonObject {
    const { tools, prompts } = current().catalogue;
    return isPrompt ? schemaOfPrompt(findNamed(name, prompts, "prompt")) : findNamed(name, tools, "tool").inputSchema;
  }

  function onLost(session: Session): void {
    if (connected?.session !== session) return;
    send({ type: "disconnected", reason: messageOf(session.lost.reason) });
    // The requests that are waiting fail with the cause first, and not as cancelled.
    setImmediate(() => {
      if (connected?.session === session) void disconnect();
    });
  }

  async function connect({ server }: { server: string }): Promise<Catalogue> {
    const { name } = views.get(server);
    const controller = new AbortController();
    const onLog = ({ level, data }: LogMessage): void =>
      log({ kind: "log", text: `${level}: ${typeof data === "string" ? data : preview(data, 2000)}` });
    const opening = disconnect().then(() =>
      backend.connect(name, { signal: controller.signal, onLog, onTrace: (event) => log(lineOf(event)) }),
    );
    attempt = { controller, opening };
    const session = await opening;
    const catalogue = await catalogueOf(session);
    controller.signal.throwIfAborted();
    connected = { server: name, session, catalogue };
    session.lost.addEventListener("abort", () => onLost(session));
    return catalogue;
  }

  const actions: Handlers = {
    relist: ({ server }) => (views.get(server).status === "pending" ? undefined : views.list([server])),
    async plan({ server, allowed }) {
      const offered = views.get(server).tools.map(({ definition }) => definition.name);
      const plan = await backend.planAllowlist(server, allowed, offered);
      planned = { id: randomUUID(), server, plan };
      return { id: planned.id, lines: plan.lines, advice: plan.advice, note: plan.note };
    },
    async save({ id }) {
      if (!planned || planned.id !== id) throw new Error("Review the change first");
      await backend.writeAllowlist(planned.server, planned.plan);
      await views.refresh();
    },
    connect,
    disconnect,
    cancel,
    ping: () => current().session.ping(options()),
    read: ({ uri }) => current().session.readResource(String(uri), options()),
    call(input) {
      const { session, catalogue } = current();
      const tool = findNamed(input.name, catalogue.tools, "tool");
      if (effectOf(tool) !== "read-only" && input.isConfirmed !== true)
        throw new Error("This tool needs a confirmation");
      return session.callTool(tool.name, argumentsOf(input, tool.inputSchema), options());
    },
    prompt(input) {
      const args = argumentsOf(input, schemaOf({ ...input, isPrompt: true }));
      return current().session.getPrompt(input.name, args as Record<string, string>, options());
    },
    toJson: (input) => stringifyJson(argumentsFor({ ...schemaOf(input), required: [] }, input.fields ?? []), 2),
    copy(input) {
      const { server, session } = current();
      const args = argumentsOf(input, schemaOf({ ...input, isPrompt: false }));
      return backend.describeCall(server, session, { name: input.name, arguments: args }, input.as);
    },
  };
  return { actions, end: disconnect };
}
