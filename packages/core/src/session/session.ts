/// <reference lib="esnext.disposable" preserve="true" />
import type { Greeting, Prompt, Resource, ResourceTemplate, Tool } from "../definitions.js";
import type { ServerEntry } from "../entry.js";
import { type Phase, RollcallError } from "../errors.js";
import type { JsonObject } from "../json.js";
import { listOther } from "../listing/others.js";
import { checkOptions, requirePositive } from "../options.js";
import type { Deadline } from "../time.js";
import type { ConnectionTraits } from "../transport.js";
import { type Completion, completionOf, type CompletionRequest } from "./completions.js";
import { Requester } from "./requester.js";
import type { CallToolResult, GetPromptResult, ReadResourceResult } from "./results.js";
import { withinMaxTime } from "./time-limit.js";
import { type Change, type Interests, type Subscription, Subscriptions } from "./subscriptions.js";
import type { LogLevel, Rehearsal, RequestOptions, SessionInfo, SessionOptions } from "./types.js";

/** An open connection to one server. Results are as the server sent them. A failure rejects with a `RollcallError`. */
export interface Session extends AsyncDisposable {
  info(): SessionInfo;
  /** The last lines that the server printed, on stderr or among its messages, without secrets. */
  output(): string;
  listTools(options?: RequestOptions): Promise<Tool[]>;
  listResources(options?: RequestOptions): Promise<Resource[]>;
  listResourceTemplates(options?: RequestOptions): Promise<ResourceTemplate[]>;
  listPrompts(options?: RequestOptions): Promise<Prompt[]>;
  /**
   * A tool's own error resolves, with `isError`. A task is followed to its result.
   * If a modern server's stream is cut, only a read-only or idempotent tool is called again, once.
   */
  callTool(name: string, args?: JsonObject, options?: RequestOptions): Promise<CallToolResult>;
  readResource(uri: string, options?: RequestOptions): Promise<ReadResourceResult>;
  getPrompt(name: string, args?: Record<string, string>, options?: RequestOptions): Promise<GetPromptResult>;
  /** The values that the server suggests for a prompt's argument or a template's variable. */
  complete(request: CompletionRequest, options?: RequestOptions): Promise<Completion>;
  /**
   * Calls `onChange` for each change that the server announces. `options` bound only the subscribing.
   * A legacy server over Streamable HTTP can announce only to a session that has `onNotification` or `onLog`.
   */
  subscribe(interests: Interests, onChange: (change: Change) => void, options?: RequestOptions): Promise<Subscription>;
  /** Sends `ping`, or `server/discover` to a modern server, and times the round trip. */
  ping(options?: RequestOptions): Promise<{ method: string; ms: number }>;
  setLogLevel(level: LogLevel, options?: RequestOptions): Promise<void>;
  request(method: string, params?: JsonObject, options?: RequestOptions): Promise<JsonObject>;
  /** What `request` would send, without sending it. */
  rehearse(method: string, params?: JsonObject): Promise<Rehearsal>;
  /** Aborts, with the cause, when the present connection is over. */
  readonly ended: AbortSignal;
  /**
   * Aborts, with the cause, when no later request can work: the server went away for good, or the session was closed.
   * It does not abort for a connection that a later request will reopen.
   */
  readonly lost: AbortSignal;
  /** What the connection says that it can do. */
  readonly traits: ConnectionTraits;
  /** Nothing of the server runs once it resolves. It never rejects. */
  close(): Promise<void>;
}

/** Connects to one server. If it rejects, nothing is left running. An abort of `options.signal` closes the session. */
export async function connect(entry: ServerEntry, options: SessionOptions): Promise<Session> {
  checkOptions(options);
  requirePositive("maxTime", options.maxTime);
  const { signal, logLevel } = options;
  signal?.throwIfAborted();
  if (entry?.enabled === false)
    throw new RollcallError("invalid-config", "The server is disabled", { hint: entry.disabledReason });
  const requester = new Requester(entry, options);
  const { client } = requester;
  const subscriptions = new Subscriptions(requester, Boolean(options.onLog ?? options.onNotification));

  // Closing waits a moment, so that the requests under way can first send their cancellations.
  const onAbort = (): void => queueMicrotask(() => void close());
  const close = (): Promise<void> => {
    signal?.removeEventListener("abort", onAbort);
    return requester.close();
  };
  const run = <Value>(
    phase: Phase,
    { signal: requestSignal, timeout, maxTime = options.maxTime }: RequestOptions = {},
    work: (deadline: Deadline) => Promise<Value>,
  ): Promise<Value> =>
    withinMaxTime(maxTime, requestSignal, (bounded) => client.deadline(bounded, timeout).run(work)).catch(
      (error: unknown) => Promise.reject(client.failure(error, phase, requestSignal)),
    );
  const request: Session["request"] = (method, params, requestOptions) =>
    run("request", requestOptions, (deadline) => requester.send(method, params, deadline, requestOptions));

  const session: Session = {
    info: () => ({
      transport: client.transportName ?? "",
      ...(client.greeting as Greeting),
      warnings: client.diagnostics.warnings,
    }),
    output: () => client.diagnostics.output,
    listTools: (requestOptions) => run("list", requestOptions, (deadline) => requester.listTools(deadline)),
    listResources: (requestOptions) =>
      run("list", requestOptions, (deadline) => listOther(client, "resources", deadline)),
    listResourceTemplates: (requestOptions) =>
      run("list", requestOptions, (deadline) => listOther(client, "resourceTemplates", deadline)),
    listPrompts: (requestOptions) => run("list", requestOptions, (deadline) => listOther(client, "prompts", deadline)),
    callTool: (name, args = {}, requestOptions) => request("tools/call", { name, arguments: args }, requestOptions),
    readResource: (uri, requestOptions) => request("resources/read", { uri }, requestOptions),
    getPrompt: (name, args = {}, requestOptions) => request("prompts/get", { name, arguments: args }, requestOptions),
    complete: async (asked, requestOptions) =>
      completionOf(await request("completion/complete", { ...asked }, requestOptions)),
    subscribe: (interests, onChange, requestOptions) => subscriptions.open(interests, onChange, requestOptions),
    async ping(requestOptions) {
      const method = client.isModern ? "server/discover" : "ping";
      const started = performance.now();
      await request(method, undefined, requestOptions);
      return { method, ms: Math.round((performance.now() - started) * 100) / 100 };
    },
    async setLogLevel(level, requestOptions) {
      requester.logLevel = level;
      if (!client.isModern) await request("logging/setLevel", { level }, requestOptions);
    },
    request,
    rehearse: (method, params) => run("request", {}, (deadline) => requester.rehearse(method, params, deadline)),
    get ended() {
      return client.channel.ended.signal;
    },
    lost: requester.lost.signal,
    get traits() {
      return client.traits;
    },
    close,
    [Symbol.asyncDispose]: close,
  };

  try {
    await client.connect(entry);
    if (logLevel && client.greeting?.capabilities.logging) await session.setLogLevel(logLevel);
    signal?.throwIfAborted();
  } catch (error) {
    const failure = client.failure(error, "connect");
    await client.close({ hurry: true });
    throw failure;
  }
  signal?.addEventListener("abort", onAbort);
  return session;
}
