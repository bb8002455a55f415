import {
  type Connection,
  type JsonRpcMessage,
  type OpenContext,
  RollcallError,
  type SendOptions,
} from "@mcp-rollcall/core";
import { type AbortWatch, acceptWatch, isModern, isRecord, settlesWithin, sleep } from "@mcp-rollcall/core/internal";
import { type BodyListener, type BodyOutcome, readBody } from "./body.js";
import type { HttpResponse } from "./exchange.js";
import { notMcp, shown } from "./failures.js";
import type { Wire } from "./wire.js";

interface Sending extends Omit<SendOptions, "signal"> {
  signal: AbortWatch;
}

/** A server that is this slow may be waiting for our answer to a request on the stream that we have not opened. */
const SLOW_REPLY_MS = 1000;
/** How long a stream may stay open after its reply. */
const LINGER_MS = 1000;
const DEFAULT_RETRY_MS = 100;
const MOST_IDLE_RESUMES = 3;
const GOODBYE_MS = 1000;
const HURRIED_GOODBYE_MS = 250;

const isOk = ({ status }: HttpResponse): boolean => status < 300;

function answers(message: unknown, id: JsonRpcMessage["id"]): boolean {
  if (Array.isArray(message)) return message.some((each) => !Array.isArray(each) && answers(each, id));
  if (!isRecord(message) || !("result" in message || "error" in message)) return false;
  return (
    message.id === id || message.id === String(id) || (message.jsonrpc !== undefined && (message.id ?? null) === null)
  );
}

/** Streamable HTTP: each message is a POST, answered with JSON or an event stream. */
export class StreamableConnection implements Connection {
  static {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- only its identity is used
    for (const method of ["send", "close"] as const) acceptWatch(this.prototype[method]);
  }

  readonly label = "http";
  readonly traits = { carriesHeaders: true, isHttpPost: true };
  readonly #wire: Wire;
  readonly #context: OpenContext;
  /** Notifications under way. A cancellation must reach the server before we hang up. */
  readonly #unacknowledged = new Set<Promise<unknown>>();
  #url: URL;
  #session: string | undefined;
  #version: string | undefined;
  #listening: Promise<boolean> | undefined;
  #isClosed = false;

  constructor(wire: Wire, context: OpenContext) {
    this.#wire = wire;
    this.#context = context;
    this.#url = wire.url;
  }

  send(message: JsonRpcMessage, options: Sending): Promise<void> {
    this.#version = options.protocolVersion;
    const isRequest = message.id !== undefined && message.method !== undefined;
    return isRequest ? this.#request(message, options) : this.#tell(message, options);
  }

  async close(options: { signal: AbortWatch }): Promise<void> {
    this.#isClosed = true;
    if (this.#unacknowledged.size > 0) await settlesWithin(Promise.all(this.#unacknowledged), HURRIED_GOODBYE_MS);
    this.#wire.cancelAll();
    if (this.#session) {
      const ended = this.#wire.request({ method: "DELETE", url: this.#url, headers: this.#headers() }, {});
      await settlesWithin(ended, options.signal.aborted ? HURRIED_GOODBYE_MS : GOODBYE_MS);
    }
    await this.#wire.close();
  }

  #headers(): Record<string, string> {
    const headers: Record<string, string> = { accept: "application/json, text/event-stream" };
    if (this.#version) headers["mcp-protocol-version"] = this.#version;
    if (this.#session) headers["mcp-session-id"] = this.#session;
    return headers;
  }

  async #post(message: JsonRpcMessage, options: Partial<Sending>): Promise<HttpResponse> {
    const headers = this.#headers();
    headers["content-type"] = "application/json";
    for (const [name, value] of Object.entries(options.headers ?? {})) headers[name.toLowerCase()] = value;
    const request = { method: "POST", url: this.#url, headers, body: JSON.stringify(message) } as const;
    const response = await this.#wire.request(request, options);
    if (!isOk(response))
      throw await this.#wire.failure(response, message.method ?? "A reply", this.#session !== undefined);
    if (message.method === "initialize" || message.method === "server/discover") this.#url = response.url;
    if (message.method === "initialize") this.#session = response.headers["mcp-session-id"];
    return response;
  }

  /** A notification, or our reply to the server. */
  async #tell(message: JsonRpcMessage, options: Sending): Promise<void> {
    const isCancellation = message.method === "notifications/cancelled";
    // On this wire, the modern revision cancels by closing the request's stream.
    if (isCancellation && isModern(this.#version)) return;
    const posted = this.#post(message, { headers: options.headers, repeatable: options.repeatable });
    if (isCancellation) this.#unacknowledged.add(posted);
    try {
      (await posted).body.discard();
    } finally {
      this.#unacknowledged.delete(posted);
    }
    if (message.method === "notifications/initialized" && this.#context.listen) {
      await settlesWithin(this.#listen(), HURRIED_GOODBYE_MS, options.signal);
    }
  }

  async #request(message: JsonRpcMessage, options: Sending): Promise<void> {
    const canListen = this.#version !== undefined && !isModern(this.#version);
    let timer = canListen && !this.#listening ? setTimeout(() => void this.#listen(), SLOW_REPLY_MS) : undefined;
    let isAnswered = false;
    try {
      let response = await this.#post(message, options);
      const listener: BodyListener = {
        onMessage: (received) => {
          if (!isAnswered && answers(received, message.id)) {
            isAnswered = true;
            clearTimeout(timer);
            if (!response.body.whole) timer = setTimeout(() => response.body.destroy(), LINGER_MS);
            // On this wire, a reply without an id can belong to no other request.
            if (isRecord(received)) received.id ??= message.id;
          }
          this.#context.onMessage(received);
        },
        onEndpoint: () => {
          throw new RollcallError("http-error", `${shown(response.url)} speaks the older HTTP+SSE`, { status: 405 });
        },
      };
      let outcome = await readBody(response, this.#context, listener);
      let { lastEventId, retryMs } = outcome.events ?? {};
      for (let idle = 0; !isAnswered && lastEventId && idle < MOST_IDLE_RESUMES && this.#canResume(outcome);) {
        await sleep(retryMs ?? DEFAULT_RETRY_MS, options.signal);
        const resumed = await this.#get(lastEventId, options);
        if (!resumed) break;
        outcome = await readBody((response = resumed), this.#context, listener);
        idle = (outcome.events?.lastEventId ?? lastEventId) === lastEventId ? idle + 1 : 0;
        lastEventId = outcome.events?.lastEventId ?? lastEventId;
        retryMs = outcome.events?.retryMs ?? retryMs;
      }
      if (!isAnswered) await this.#explainSilence(message, response, outcome);
    } finally {
      clearTimeout(timer);
    }
  }

  #canResume({ failure }: BodyOutcome): boolean {
    return !this.#isClosed && !isModern(this.#version) && (!failure || failure.restartable === true);
  }

  /** Throws, unless the reply may yet come on the other stream. */
  async #explainSilence({ method }: JsonRpcMessage, response: HttpResponse, outcome: BodyOutcome): Promise<void> {
    if (outcome.failure) throw outcome.failure;
    if (response.status === 202 && !isModern(this.#version)) {
      this.#context.onWarning("detached-reply", `${method} got 202. A request's reply belongs in its own response.`);
      if (await this.#listen()) return;
    }
    if (!response.headers["content-type"]?.includes("event-stream"))
      throw notMcp(response, Buffer.concat(outcome.head).toString("utf8", 0, 4096));
    throw new RollcallError("protocol-error", `The event stream ended with no reply to ${method}`, {
      hint: "Check the server's log, and whether a proxy cuts or buffers event streams.",
    });
  }

  async #get(lastEventId: string | undefined, options: Partial<Sending>): Promise<HttpResponse | undefined> {
    if (this.#isClosed) return undefined;
    const headers = {
      ...this.#headers(),
      accept: "text/event-stream",
      ...(lastEventId && { "last-event-id": lastEventId }),
    };
    const response = await this.#wire.request({ method: "GET", url: this.#url, headers }, options);
    if (isOk(response) && response.headers["content-type"]?.includes("event-stream")) return response;
    response.body.destroy();
    return undefined;
  }

  /** Opens the stream for messages that answer no request, and says whether the server offers one. */
  #listen(): Promise<boolean> {
    const { onMessage, onClose } = this.#context;
    const read = async (response: HttpResponse): Promise<void> => {
      const { failure } = await readBody(response, this.#context, { onMessage });
      if (failure?.code === "limit-exceeded") onClose(failure);
      this.#listening = undefined;
    };
    return (this.#listening ??= this.#get(undefined, {}).then(
      (response) => response !== undefined && (void read(response), true),
      () => false,
    ));
  }
}
