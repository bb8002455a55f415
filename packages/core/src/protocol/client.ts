import type { Greeting } from "../definitions.js";
import type { ServerEntry } from "../entry.js";
import { isRollcallError, type Phase, RollcallError, toRollcallError } from "../errors.js";
import { type JsonObject, isRecord, mapStrings } from "../json.js";
import { type AbortWatch, Latch } from "../latch.js";
import { DEFAULT_LIMITS, DEFAULT_TIMEOUT, type Limits } from "../limits.js";
import { type ConnectOptions, declaredCapabilities } from "../options.js";
import { Evidence } from "../report/evidence.js";
import { GENERAL_HINTS } from "../report/hints.js";
import { LineBuffer } from "../report/lines.js";
import { Deadline, formatDuration, unlessAborted } from "../time.js";
import type { ConnectionTraits, TraceEvent } from "../transport.js";
import { type Answer, Channel, type Peer, type Reply } from "./channel.js";
import { modernMeta, negotiate } from "./handshake.js";
import { CLOSED } from "./link.js";
import { prepare, type Route } from "./prepare.js";
import { isVague } from "./refusal.js";
import { isModern } from "./revisions.js";
import { answerServer } from "./server-requests.js";

/** What is this client's own. The options beside it may be shared by thousands, and are not copied. */
export interface Role extends Pick<ConnectOptions, "clientCapabilities"> {
  signal: AbortWatch | undefined;
  /** The server's name in its config, for traces. */
  name?: string;
  listen?: boolean;
  onRequest?: (method: string, params: JsonObject) => Promise<Answer>;
  onNotification?: (method: string, params: JsonObject) => void;
  onOutput?: (line: string) => void;
  /** The connection has ended, and no later request will open another. */
  onLost?: (cause: RollcallError) => void;
}

export interface CallOptions {
  deadline: Deadline;
  repeatable: boolean;
  headers?: Record<string, string>;
}

/** One server from start to finish: the handshake, requests in its era, one fresh start, and the report of failure. */
export class Client {
  readonly evidence = new Evidence();
  readonly limits: Limits;
  readonly capabilities: JsonObject;
  /** Counts each `list_changed` notification, by its method. */
  readonly changes = new Map<string, number>();
  greeting: Greeting | undefined;
  readonly #options: ConnectOptions;
  readonly #role: Role;
  readonly #started = Date.now();
  readonly #signal: AbortWatch;
  readonly #deadlines = new Set<Deadline>();
  #route: Route | undefined;
  #channel: Channel | undefined;
  #restarting: Promise<void> | undefined;
  #output: LineBuffer | undefined;
  #isStale = false;
  #isClosed = false;

  constructor(options: ConnectOptions, role: Role) {
    this.#options = options;
    this.#role = role;
    this.#signal = role.signal ?? new Latch();
    const given = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined);
    this.limits = { ...DEFAULT_LIMITS, ...Object.fromEntries(given) };
    this.capabilities = declaredCapabilities(role.clientCapabilities);
  }

  get transportName(): string | undefined {
    return this.#channel?.link.connection?.label ?? this.#route?.transport.name;
  }

  get traits(): ConnectionTraits {
    return this.#channel?.link.connection?.traits ?? {};
  }

  get isModern(): boolean {
    return isModern(this.greeting?.protocolVersion);
  }

  get channel(): Channel {
    if (!this.#channel) throw new RollcallError("exited", "The connection is closed");
    return this.#channel;
  }

  deadline(signal?: AbortSignal, timeout?: number): Deadline {
    const ms = timeout ?? this.#route?.entry.timeout ?? this.#options.timeout ?? DEFAULT_TIMEOUT;
    const expired = (): RollcallError => {
      const awaited = this.#channel?.awaited;
      const what = awaited ? `No answer to ${awaited}` : "No connection";
      return new RollcallError("timeout", `${what} within ${formatDuration(ms)}`);
    };
    for (const each of this.#deadlines) if (each.isDisposed) this.#deadlines.delete(each);
    const deadline = new Deadline(ms, expired, this.#signal, signal);
    this.#deadlines.add(deadline);
    return deadline;
  }

  readonly withoutTimeout = <Value>(work: () => Promise<Value>): Promise<Value> =>
    [...this.#deadlines].reduce((inner, deadline) => () => deadline.hold(inner), work)();

  /** `next` gets a fresh timeout on the same deadline. */
  async connect(entry: ServerEntry, next?: (deadline: Deadline) => Promise<void>): Promise<void> {
    try {
      this.#route = await unlessAborted(prepare(entry, this.#options, this.evidence.secrets), this.#signal);
    } catch (error) {
      throw this.failure(error, "config");
    }
    await this.deadline().bound(async (deadline) => {
      try {
        await this.#greetOrFallBack(deadline);
      } catch (error) {
        if (!isRollcallError(error) || !error.restartable) throw error;
        await this.#greetOrFallBack(deadline);
      }
      this.#watchForLoss();
      deadline.restart();
      await next?.(deadline);
    });
  }

  /** Adds what the server's era asks of every request. */
  dress(
    method: string,
    params?: JsonObject,
    headers?: Record<string, string>,
  ): { params?: JsonObject; headers?: Record<string, string> } {
    if (!this.greeting || !this.isModern) return { params };
    const _meta = {
      ...modernMeta(this.greeting.protocolVersion, this.capabilities),
      ...(isRecord(params?._meta) && params._meta),
    };
    return { params: { ...params, _meta }, headers: { "Mcp-Method": method, ...headers } };
  }

  /** Sends one request in the form of the server's era. */
  async request(method: string, params: JsonObject | undefined, call: CallOptions): Promise<Reply> {
    const { deadline, repeatable } = call;
    if (this.#isStale) await this.#restart(deadline);
    const { channel } = this;
    const { params: sent, headers } = this.dress(method, params, call.headers);
    try {
      return await channel.request(method, sent, {
        signal: deadline,
        deadline: deadline.at,
        repeatable,
        headers,
      });
    } catch (error) {
      if (isRollcallError(error) && error.restartable && channel === this.#channel) this.#isStale = true;
      throw error;
    }
  }

  /** Runs work that is safe to repeat, and once more on a fresh connection if the first was lost. */
  async recovering<Value>(work: () => Promise<Value>): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      if (!isRollcallError(error) || !error.restartable) throw error;
      this.evidence.warn("restarted", `It took a second connection. The first one failed: ${error.message}`);
      return work();
    }
  }

  /** Never rejects. */
  async close({ hurry = false } = {}): Promise<void> {
    this.#isClosed = true;
    this.#role.onLost?.(CLOSED);
    await this.#channel?.close(hurry ? AbortSignal.abort() : this.#signal);
    this.#output?.flush();
    this.#output = undefined;
  }

  /** An error as callers see it. An abort's reason passes through untouched. */
  failure(thrown: unknown, phase: Phase, signal?: AbortSignal): unknown {
    for (const each of [this.#signal, signal]) if (each?.aborted) return each.reason;
    const error = toRollcallError(thrown, "protocol-error");
    return this.evidence.present(error, phase, error.hint ?? this.#explain(error));
  }

  #explain(error: RollcallError): string | undefined {
    try {
      const hint = this.#channel?.link.connection?.explain?.(error, this.evidence.output);
      if (hint) return hint;
    } catch {
      // The failure itself is the news.
    }
    return GENERAL_HINTS[error.code];
  }

  /** Requests that find the connection stale at the same time share one restart. */
  #restart(deadline: Deadline): Promise<void> {
    const restart = async (): Promise<void> => {
      try {
        await this.#greet(deadline);
        this.#isStale = false;
        this.#watchForLoss();
      } finally {
        this.#restarting = undefined;
      }
    };
    this.#restarting ??= restart();
    return this.#restarting;
  }

  #watchForLoss(): void {
    const { onLost } = this.#role;
    if (!onLost) return;
    const ended = this.channel.ended.signal;
    const onEnded = (): void => {
      const cause = ended.reason as RollcallError;
      if (!cause.restartable && !this.#isStale) onLost(cause);
    };
    if (ended.aborted) onEnded();
    else ended.addEventListener("abort", onEnded);
  }

  async #greetOrFallBack(deadline: Deadline): Promise<void> {
    try {
      await this.#greet(deadline);
    } catch (first) {
      const route = this.#route;
      const other = route && isRollcallError(first) && route.transport.fallback?.(route.entry, first);
      if (!other || deadline.aborted) throw first;
      this.#route = { ...route, entry: other };
      await this.#greet(deadline).catch((second: unknown) => {
        const gotFurther =
          isRollcallError(second) &&
          (second.code === "auth-required" || (second.status === undefined && this.#channel?.link.connection));
        if (gotFurther && isVague(first)) throw second;
        this.#route = route;
        throw first;
      });
    }
  }

  async #greet(deadline: Deadline): Promise<void> {
    await this.#reopen(deadline);
    const greeting = await negotiate({
      protocol: this.#options.protocol ?? "auto",
      capabilities: this.capabilities,
      deadline,
      channel: () => this.channel,
      reopen: () => this.#reopen(deadline),
      warn: this.evidence.warn,
    });
    this.greeting = this.evidence.secrets.maskData(greeting);
  }

  async #reopen(deadline: Deadline): Promise<void> {
    await this.#channel?.close(deadline);
    deadline.throwIfAborted();
    if (!this.#route || this.#isClosed) throw new RollcallError("exited", "The connection is closed");
    this.#channel = new Channel(this.#route.transport, this.#route.entry, this.#peer());
    await this.#channel.link.opened(deadline);
  }

  #peer(): Peer {
    const { evidence, capabilities } = this;
    const { onTrace } = this.#options;
    const { listen, name, onOutput, onNotification, onRequest } = this.#role;
    const trace = (event: object): void => {
      const masked = mapStrings(event, evidence.secrets.mask);
      onTrace?.({ ms: Date.now() - this.#started, server: name, ...masked } as TraceEvent);
    };
    const onLine = (line: string): void => {
      onOutput?.(evidence.clean(line));
      if (onTrace) trace({ kind: "output", text: evidence.clean(line) });
    };
    if (onOutput ?? onTrace) this.#output ??= new LineBuffer(onLine);
    return {
      limits: this.limits,
      withoutTimeout: this.withoutTimeout,
      listen: listen ?? Object.keys(capabilities).length > 0,
      onWarning: (code, message) => evidence.warn(String(code), String(message)),
      onSecret: (value) => evidence.secrets.add(String(value)),
      onDiagnostic: (text) => {
        evidence.record(String(text));
        this.#output?.push(String(text));
      },
      onTrace: onTrace && trace,
      onTraffic: onTrace && ((kind, message) => trace({ kind, message })),
      onRequest: onRequest ?? ((method, params) => answerServer(method, params, { capabilities })),
      onNotification: (method, params) => {
        if (LIST_CHANGED.test(method)) this.changes.set(method, (this.changes.get(method) ?? 0) + 1);
        onNotification?.(method, params);
      },
    };
  }
}

const LIST_CHANGED = /^notifications\/(?:tools|prompts|resources)\/list_changed$/;
