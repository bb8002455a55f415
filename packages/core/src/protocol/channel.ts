import type { ServerEntry } from "../entry.js";
import { isRollcallError, messageOf, RollcallError, serverError, toRollcallError } from "../errors.js";
import { isRecord, type JsonObject, preview, weigh } from "../json.js";
import { type AbortWatch, Latch } from "../latch.js";
import { limitExceeded } from "../limits.js";
import { settlesWithin } from "../time.js";
import type { JsonRpcMessage, OpenContext, Transport } from "../transport.js";
import { type Envelope, readEnvelope } from "./envelope.js";
import { CLOSED, Link, type Sending } from "./link.js";
import { isModern } from "./revisions.js";

export type Answer = Pick<JsonRpcMessage, "result" | "error">;

/** What a channel needs from its owner. */
export interface Peer extends Omit<OpenContext, "signal" | "onMessage" | "onClose"> {
  onRequest(method: string, params: JsonObject): Promise<Answer>;
  onNotification(method: string, params: JsonObject): void;
  onTraffic?: (kind: "send" | "receive", message: unknown) => void;
}

export interface Reply {
  result: unknown;
  /** The estimated memory that the reply holds. */
  weight: number;
}

interface Pending {
  method: string;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

/** Some servers never acknowledge a notification, yet act on it. */
const ACKNOWLEDGE_MS = 1000;
/** An error without an id may answer a notification, and an empty reply may be a log line. The real one gets this long. */
const DOUBTFUL_REPLY_MS = 1000;
const MOST_SERVER_REQUESTS = 1000;

/** JSON-RPC over one connection: ids, replies, and the server's own requests. */
export class Channel {
  readonly link: Link;
  /** Aborts, with the cause, when the connection is over. */
  readonly ended = new Latch();
  /** The revision that messages are sent under, once it is known. */
  protocolVersion: string | undefined;
  readonly #peer: Peer;
  readonly #pending = new Map<string, Pending>();
  #nextId = 1;
  #hasNotified = false;
  #serverRequests = 0;
  #orphanTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(transport: Transport, entry: ServerEntry, peer: Peer) {
    this.#peer = peer;
    const { limits, listen, onDiagnostic, onWarning, onSecret, onTrace, withoutTimeout } = peer;
    this.link = new Link(transport, entry, {
      limits,
      listen,
      onDiagnostic,
      onWarning,
      onSecret,
      onTrace,
      withoutTimeout,
      onMessage: (message) => this.#receive(message),
      onClose: (cause) => this.#end(closeError(cause)),
    });
  }

  /** The method of a request that is still unanswered. */
  get awaited(): string | undefined {
    return [...this.#pending.values()].at(-1)?.method;
  }

  request(method: string, params: JsonObject | undefined, options: Sending): Promise<Reply> {
    const { signal } = options;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (this.ended.aborted) return reject(this.ended.reason);
      const id = this.#nextId++;
      const forget = (): void => {
        this.#pending.delete(String(id));
        signal.removeEventListener("abort", cancel);
      };
      const cancel = (): void => {
        pending.reject(signal.reason);
        if (!options.repeatable) void this.notify("notifications/cancelled", { requestId: id }, this.ended);
      };
      const pending: Pending = {
        method,
        resolve: (reply) => (forget(), resolve(reply)),
        reject: (error) => (forget(), reject(error)),
      };
      this.#serverRequests = 0;
      this.#pending.set(String(id), pending);
      signal.addEventListener("abort", cancel);
      this.#send({ jsonrpc: "2.0", id, method, ...(params && { params }) }, options).catch((error: unknown) =>
        pending.reject(toRollcallError(error, "unreachable")),
      );
    });
  }

  /** Never rejects: if the connection is broken, the next request says so. */
  async notify(method: string, params: JsonObject | undefined, signal: Latch): Promise<void> {
    this.#hasNotified = true;
    const headers = isModern(this.protocolVersion) ? { "Mcp-Method": method } : undefined;
    const message: JsonRpcMessage = { jsonrpc: "2.0", method, ...(params && { params }) };
    const sent = this.#send(message, { signal, headers, repeatable: true }).catch((error: unknown) => {
      if (signal.aborted || this.ended.aborted) return;
      this.#peer.onWarning("notification-refused", `${method} was refused: ${messageOf(error)}`);
    });
    if (!(await settlesWithin(sent, ACKNOWLEDGE_MS, signal)) && !signal.aborted) {
      this.#peer.onWarning("notification-unanswered", `${method} was not acknowledged. Over HTTP, answer it with 202.`);
    }
  }

  close(hurry: AbortWatch): Promise<void> {
    this.#end(CLOSED);
    return this.link.close(hurry);
  }

  #send(message: JsonRpcMessage, options: Sending): Promise<void> {
    const { protocolVersion = this.protocolVersion } = options;
    this.#peer.onTraffic?.("send", message);
    return this.link.send(message, protocolVersion, options);
  }

  #end(error: RollcallError): void {
    clearTimeout(this.#orphanTimer);
    this.ended.abort(error);
    for (const pending of this.#pending.values()) pending.reject(error);
  }

  #receive(message: unknown): void {
    if (this.ended.aborted) return;
    try {
      const { limits } = this.#peer;
      const weight = weigh(message, limits.depth);
      if (weight === Infinity) throw limitExceeded("depth", limits);
      this.#peer.onTraffic?.("receive", message);
      for (const each of Array.isArray(message) ? (message as unknown[]) : [message]) this.#dispatch(each, weight);
    } catch (error) {
      this.#end(toRollcallError(error, "protocol-error"));
    }
  }

  #dispatch(message: unknown, weight: number): void {
    const envelope = readEnvelope(message);
    if (envelope.kind === "reply") return this.#settle(envelope, weight);
    if (envelope.kind === "notification") return this.#peer.onNotification(envelope.method, envelope.params);
    if (envelope.kind === "request") return this.#answer(envelope);
    this.#peer.onDiagnostic(`${preview(message, 2000)}\n`);
    this.#peer.onWarning(
      "noise",
      `The server sent ${preview(message)}, which is no JSON-RPC message from a server. Logs belong on stderr.`,
    );
  }

  #settle({ id, result, error, oddity }: Envelope & { kind: "reply" }, weight: number): void {
    const pending = typeof id === "string" || typeof id === "number" ? this.#pending.get(String(id)) : undefined;
    if (!pending) {
      const isOurs = typeof id !== "object" && Number(id) >= 1 && Number(id) < this.#nextId;
      if (!isOurs) this.#settleOrphan(result, error, weight);
      return;
    }
    clearTimeout(this.#orphanTimer);
    this.#orphanTimer = undefined;
    if (result === undefined && error === undefined) {
      this.#orphanTimer = setTimeout(() => pending.resolve({ result, weight }), DOUBTFUL_REPLY_MS);
      return;
    }
    if (oddity) this.#peer.onWarning("odd-envelope", oddity);
    const isBlankError = !error || (isRecord(error) && !error.code && !error.message);
    if (error !== undefined && !(isBlankError && isRecord(result))) pending.reject(serverError(pending.method, error));
    else pending.resolve({ result, weight });
  }

  /** A reply whose id is missing or is none of ours. */
  #settleOrphan(result: unknown, error: unknown, weight: number): void {
    const text = `The server sent a reply that matches no request: ${preview(error ?? result)}`;
    this.#peer.onDiagnostic(`${text}\n`);
    this.#peer.onWarning("stray-reply", `${text}. Echo each request's id, and do not answer notifications.`);
    const [only, other] = this.#pending.values();
    if (!only || other) return;
    if (error === undefined) {
      const isUnmistakable = isRecord(result) && Object.hasOwn(result, HALLMARKS[only.method] ?? "");
      if (isUnmistakable) only.resolve({ result, weight });
      return;
    }
    const blame = (): void => {
      this.#orphanTimer = undefined;
      only.reject(serverError(only.method, error));
    };
    if (!this.#hasNotified) blame();
    else if (/notification|initialized|not found|unknown method/i.test(messageOf(error))) return;
    else this.#orphanTimer ??= setTimeout(blame, DOUBTFUL_REPLY_MS);
  }

  #answer({ id, method, params }: Envelope & { kind: "request" }): void {
    if (++this.#serverRequests > MOST_SERVER_REQUESTS && this.#pending.size > 0) {
      throw new RollcallError("limit-exceeded", `The server sent over ${MOST_SERVER_REQUESTS} requests and no reply`);
    }
    this.#peer
      .onRequest(method, params)
      .catch((error: unknown): Answer => ({ error: { code: -32603, message: messageOf(error) } }))
      .then((answer) => this.#send({ jsonrpc: "2.0", id, ...answer }, { signal: this.ended }))
      .catch(() => {});
  }
}

/** The member that shows which request a result answers. */
const HALLMARKS: Record<string, string | undefined> = { initialize: "protocolVersion", "tools/list": "tools" };

function closeError(cause: unknown): RollcallError {
  if (isRollcallError(cause)) return cause;
  const reason = cause === undefined || cause === null || cause === false ? "" : `: ${messageOf(cause)}`;
  return new RollcallError("exited", `The server closed the connection${reason}`);
}
