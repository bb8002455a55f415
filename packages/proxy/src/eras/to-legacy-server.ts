import type { JsonObject, JsonRpcMessage, RollcallError } from "@mcp-rollcall/core";
import { CLOSED, isRecord, requiresTask, takesTaskCalls } from "@mcp-rollcall/core/internal";
import { mendedReply } from "../mending.js";
import {
  CANCELLED,
  type Id,
  isRequest,
  META,
  metaOf,
  NOT_CACHEABLE,
  notificationOf,
  recordOf,
  type Request,
  requestOf,
  rpcErrorOf,
  TOOLS_CHANGED,
  without,
} from "../messages.js";
import type { Bridge, Ends } from "./bridge.js";
import { CARRIES_QUESTIONS, QuestionsForModernHost } from "./questions-for-modern-host.js";
import { callAsTask } from "./required-task.js";
import { Subscriptions } from "./subscriptions.js";

type Outcome = Pick<JsonRpcMessage, "result" | "error">;

const CACHEABLE = /^(?:prompts\/list|resources\/(?:list|read|templates\/list))$/;
/** A modern host knows neither legacy tasks nor the server's own requests. */
const LEGACY_ONLY = [CANCELLED, "notifications/tasks/status", "notifications/elicitation/complete"];

/** A modern host and a legacy server. One session, opened with the host's first request, serves all of its requests. */
export class ToLegacyServer implements Bridge {
  readonly #ends: Ends;
  readonly #questions: QuestionsForModernHost;
  readonly #subscriptions: Subscriptions;
  /** The tasks under way, to give up at the end. */
  readonly #tasks = new Set<AbortController>();
  /** The requests that named a log level. A modern host gets logs only while one of them is under way. */
  #logReaders: Id[] = [];
  /** A legacy server has one level for its whole session: the one that was named last. */
  #logLevel: unknown;

  constructor(ends: Ends) {
    this.#ends = ends;
    this.#questions = new QuestionsForModernHost(ends);
    this.#subscriptions = new Subscriptions(ends);
  }

  get needsDefinitions(): boolean {
    return takesTaskCalls(this.#ends.relay.greeting);
  }

  request(request: Request, tool?: JsonObject): Promise<void> | undefined {
    const { host, relay } = this.#ends;
    const { id, method } = request;
    this.#noteLogLevel(request);
    if (method === "subscriptions/listen") return this.#subscriptions.listen(request);
    if (this.#questions.resumes(request)) return undefined;
    const params = legacyParamsOf(request);
    if (this.needsDefinitions && requiresTask(tool)) return this.#runTask(request, params);

    // The host may use its id again while the call still runs, so the server gets another.
    const carriesQuestions = CARRIES_QUESTIONS.includes(method);
    const sent = requestOf(carriesQuestions ? relay.newId() : id, method, params);
    const abandon = (reason?: JsonObject): void =>
      void relay.cancel(notificationOf(CANCELLED, { ...reason, requestId: sent.id }));
    const settle = carriesQuestions
      ? this.#questions.begin(request, abandon)
      : (outcome: Outcome): void => host.reply({ jsonrpc: "2.0", id, ...outcome });
    return relay.request(sent, {
      onReply: (reply) => settle(modernOutcomeOf(mendedReply(reply, sent), method)),
      onFailure: (cause) => settle({ error: rpcErrorOf(cause) }),
    });
  }

  cancel(notification: JsonRpcMessage): Promise<void> | undefined {
    const params = recordOf(notification.params);
    if (this.#subscriptions.cancel(params.requestId) || this.#questions.cancel(params)) return undefined;
    return this.#ends.relay.cancel(notification);
  }

  fromHost(message: JsonRpcMessage): Promise<void> {
    return this.#ends.relay.send(message);
  }

  fromServer(message: JsonRpcMessage): void {
    const { host } = this.#ends;
    const { method = "", params } = message;
    if (isRequest(message)) return this.#questions.ask(message);
    if (this.#subscriptions.deliver(message) || LEGACY_ONLY.includes(method)) return;
    if (method === "notifications/message" && !this.#logReaders.some((id) => host.awaits(id))) return;
    if (method !== "notifications/progress") return host.send(message);
    const progressToken = this.#questions.progressTokenFor(params?.progressToken);
    if (progressToken !== undefined) host.send(notificationOf(method, { ...params, progressToken }));
  }

  announceToolChange(): void {
    this.#subscriptions.deliver(notificationOf(TOOLS_CHANGED));
  }

  close(): void {
    this.#questions.close();
    for (const task of this.#tasks) task.abort(CLOSED);
  }

  #noteLogLevel(request: Request): void {
    const { host, relay } = this.#ends;
    const level = metaOf(request)[META.logLevel];
    this.#logReaders = this.#logReaders.filter((id) => id !== request.id && host.awaits(id));
    if (level === undefined) return;
    this.#logReaders.push(request.id);
    if (level === this.#logLevel || !relay.greeting?.capabilities.logging) return;
    this.#logLevel = level;
    const ignore = (): void => {};
    void relay.request(requestOf(relay.newId(), "logging/setLevel", { level }), { onReply: ignore, onFailure: ignore });
  }

  /** It holds nothing, since the task may run for long. */
  #runTask(request: Request, params: JsonObject): undefined {
    const task = new AbortController();
    const settle = this.#questions.begin(request, () => task.abort(CLOSED));
    this.#tasks.add(task);
    void callAsTask(this.#ends.relay, params, task.signal)
      .then(
        (result) => settle(modernOutcomeOf({ result }, request.method)),
        (cause: unknown) => settle({ error: rpcErrorOf(cause as RollcallError) }),
      )
      .finally(() => this.#tasks.delete(task));
    return undefined;
  }
}

function legacyParamsOf(request: Request): JsonObject {
  const _meta = without(metaOf(request), META.version, META.capabilities, META.clientInfo, META.logLevel);
  return { ...without(recordOf(request.params), "_meta"), ...(Object.keys(_meta).length > 0 && { _meta }) };
}

function modernOutcomeOf({ result, error }: Outcome, method: string): Outcome {
  if (error) return { error };
  if (!isRecord(result)) return { result };
  return { result: { ...(CACHEABLE.test(method) && NOT_CACHEABLE), ...result, resultType: "complete" } };
}
