import { randomUUID } from "node:crypto";
import type { AllowlistPlan } from "@mcp-rollcall/config";
import * as core from "@mcp-rollcall/core";
import type { Backend } from "./backend.js";
import type { Actions, Catalogue, LogLine, PageEvent, Typed } from "./protocol.js";
import type { Roll } from "./roll.js";

type Handlers = {
  [Name in keyof Actions]: (
    input: Parameters<Actions[Name]>[0],
  ) => Promise<ReturnType<Actions[Name]>> | ReturnType<Actions[Name]>;
};

interface Connected {
  server: string;
  session: core.Session;
  catalogue: Catalogue;
}

export interface Visit {
  actions: Handlers;
  /** Resolves once nothing that this page started still runs. */
  end(): Promise<void>;
}

const LONGEST_LOG_LINE = 4000;

function lineOf(event: core.TraceEvent): LogLine {
  if (event.kind === "output") return { kind: "output", text: event.text };
  if (event.kind === "http-request") return { kind: "http", text: `${event.method} ${event.url}` };
  return event.kind === "http-response"
    ? { kind: "http", text: String(event.status) }
    : { kind: event.kind, text: JSON.stringify(event.message) ?? "" };
}

function argumentsOf({ fields = [], json }: Typed, schema: core.JsonObject): core.JsonObject {
  const base: unknown = json === undefined ? {} : JSON.parse(json);
  if (!core.isRecord(base)) throw new Error("The arguments must be a JSON object");
  if (core.losesDigits(json ?? "")) throw new Error("An integer is too large to send exactly");
  return core.argumentsFor(schema, fields, base);
}

function named<Item extends { name: string }>(items: Item[], name: string): Item {
  const item = items.find((each) => each.name === name);
  if (!item) throw new Error("The server offers nothing of that name");
  return item;
}

/** What one open page can do. It has at most one session, which ends with the page. */
export function beginVisit(backend: Backend, roll: Roll, send: (event: PageEvent) => void): Visit {
  let connected: Connected | undefined;
  let connection: { controller: AbortController; opening: Promise<core.Session> } | undefined;
  let requests = new AbortController();
  let planned: { id: string; server: string; plan: AllowlistPlan } | undefined;
  let closing: Promise<unknown> = Promise.resolve();
  const log = ({ kind, text }: LogLine): void =>
    send({ type: "log", line: { kind, text: core.clip(text, LONGEST_LOG_LINE) } });

  async function disconnect(): Promise<void> {
    const [old, wasOpen] = [connection, Boolean(connected)];
    connection = connected = undefined;
    void actions.cancel({});
    if (!wasOpen) old?.controller.abort();
    await (closing = Promise.all([
      closing,
      old?.opening.then(
        (session) => session.close(),
        () => {},
      ),
    ]));
  }
  function current(): Connected {
    if (!connected) throw new Error("Not connected");
    return connected;
  }
  const options = (): core.RequestOptions => ({
    signal: requests.signal,
    onProgress: ({ progress, total, message = "" }) =>
      log({ kind: "progress", text: `${progress}${total === undefined ? "" : ` of ${total}`} ${message}` }),
  });

  function schemaOf({ name, isPrompt }: Typed & { isPrompt: boolean }): core.JsonObject {
    const { tools, prompts } = current().catalogue;
    return isPrompt ? core.schemaOfPrompt(named(prompts, name)) : named(tools, name).inputSchema;
  }

  async function connect({ server }: { server: string }): Promise<Catalogue> {
    const { name } = roll.viewOf(server);
    const controller = new AbortController();
    const onLog = ({ level, data }: core.LogMessage): void =>
      log({ kind: "log", text: `${level}: ${typeof data === "string" ? data : core.preview(data, 2000)}` });
    const opening = disconnect().then(() =>
      backend.connect(name, { signal: controller.signal, onLog, onTrace: (event) => log(lineOf(event)) }),
    );
    connection = { controller, opening };
    const session = await opening;
    const problems: string[] = [];
    const note = (error: unknown): never[] => (problems.push(core.messageOf(error)), []);
    const [tools, resources, templates, prompts] = await Promise.all([
      session.listTools().catch(note),
      session.listResources().catch(note),
      session.listResourceTemplates().catch(note),
      session.listPrompts().catch(note),
    ]);
    controller.signal.throwIfAborted();
    connected = {
      server: name,
      session,
      catalogue: { info: session.info(), tools, resources, templates, prompts, problems },
    };
    session.ended.addEventListener("abort", () => {
      if (connected?.session !== session || session.info().transport !== "stdio") return;
      send({ type: "disconnected", reason: core.messageOf(session.ended.reason) });
      setImmediate(() => void (connected?.session === session && disconnect()));
    });
    return connected.catalogue;
  }

  const actions: Handlers = {
    relist: ({ server }) => (roll.viewOf(server).status === "pending" ? undefined : roll.list([server])),
    plan({ server, allowed }) {
      const plan = backend.planAllowlist(
        server,
        allowed,
        roll.viewOf(server).tools.map(({ definition }) => definition.name),
      );
      planned = { id: randomUUID(), server, plan };
      return { id: planned.id, lines: plan.lines, advice: plan.advice, note: plan.note };
    },
    save({ id }) {
      if (!planned || planned.id !== id) throw new Error("Review the change first");
      backend.writeAllowlist(planned.server, planned.plan);
      return roll.refresh();
    },
    connect,
    disconnect,
    cancel() {
      requests.abort(new Error("Cancelled"));
      requests = new AbortController();
    },
    ping: () => current().session.ping(options()),
    read: ({ uri }) => current().session.readResource(String(uri), options()),
    call(input) {
      const tool = named(current().catalogue.tools, input.name);
      if (core.effectOf(tool) !== "read-only" && input.isConfirmed !== true)
        throw new Error("This tool needs a confirmation");
      return current().session.callTool(tool.name, argumentsOf(input, tool.inputSchema), options());
    },
    prompt(input) {
      const prompt = named(current().catalogue.prompts, input.name);
      return current().session.getPrompt(
        prompt.name,
        argumentsOf(input, core.schemaOfPrompt(prompt)) as Record<string, string>,
        options(),
      );
    },
    toJson: (input) =>
      JSON.stringify(core.argumentsFor({ ...schemaOf(input), required: [] }, input.fields ?? []), null, 2),
    copy(input) {
      const { server, session, catalogue } = current();
      const { name, inputSchema } = named(catalogue.tools, input.name);
      return backend.describeCall(server, session, { name, arguments: argumentsOf(input, inputSchema) }, input.as);
    },
  };
  return { actions, end: disconnect };
}
