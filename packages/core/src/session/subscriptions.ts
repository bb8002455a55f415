import { isRollcallError, RollcallError } from "../errors.js";
import { isRecord, type JsonObject } from "../json.js";
import { META_PREFIX } from "../protocol/revisions.js";
import { sleep, unlessAborted } from "../time.js";
import type { Requester } from "./requester.js";
import type { RequestOptions } from "./types.js";

const LIST_NAMES = ["tools", "prompts", "resources"] as const;
export type ListName = (typeof LIST_NAMES)[number];

/** What to be told of: changes to whole lists, and to single resources. */
export interface Interests {
  lists?: readonly ListName[];
  uris?: readonly string[];
}

/** A `uri` may name a part of the resource that was subscribed to. */
export type Change = { kind: "list"; list: ListName } | { kind: "resource"; uri: string };

export interface Subscription {
  /** The interests that the server will announce. It may be fewer than were asked for, or none. */
  readonly accepted: Required<Interests>;
  /** Aborts, with the cause, when no more changes will come. */
  readonly ended: AbortSignal;
  /** It never rejects. */
  close(): Promise<void>;
}

interface Subscriber {
  interests: Required<Interests>;
  onChange: (change: Change) => void;
  ending: AbortController;
  /** In the modern era, the id that its notifications carry. */
  id?: unknown;
  onAcknowledged?: (filter: JsonObject) => void;
}

/** A legacy HTTP server that goes away closes nothing that would show it, so it is pinged. */
const HEARTBEAT_MS = 5000;
const UNSUBSCRIBE_MS = 1000;

const endedByServer = (): RollcallError => new RollcallError("exited", "The server ended the subscription");

function changeOf(method: string, { uri }: JsonObject): Change | undefined {
  if (method === "notifications/resources/updated" && typeof uri === "string") return { kind: "resource", uri };
  const list = LIST_NAMES.find((name) => method === `notifications/${name}/list_changed`);
  return list && { kind: "list", list };
}

/** A session's subscriptions: by `subscriptions/listen` in the modern era, and by `resources/subscribe` before it. */
export class Subscriptions {
  readonly #requester: Requester;
  readonly #isListening: boolean;
  readonly #subscribers = new Set<Subscriber>();
  #opening: Promise<unknown> = Promise.resolve();

  /** `isListening` says whether a legacy HTTP connection was opened with a stream for the server's own messages. */
  constructor(requester: Requester, isListening: boolean) {
    this.#requester = requester;
    this.#isListening = isListening;
    requester.listeners.add((method, params) => this.#receive(method, params));
  }

  /** They open one at a time, so that each acknowledgement belongs to the one that is waiting. */
  open(interests: Interests, onChange: Subscriber["onChange"], options: RequestOptions = {}): Promise<Subscription> {
    const subscriber = { interests: this.#declared(interests), onChange, ending: new AbortController() };
    const opened = this.#opening.then(() => this.#open(subscriber, options));
    this.#opening = opened.catch(() => {});
    return opened;
  }

  #declared({ lists = [], uris = [] }: Interests): Required<Interests> {
    const declares = (name: ListName, feature: string): boolean => {
      const capability = this.#requester.client.greeting?.capabilities[name];
      return isRecord(capability) && Boolean(capability[feature]);
    };
    return {
      lists: lists.filter((name) => declares(name, "listChanged")),
      uris: declares("resources", "subscribe") ? uris : [],
    };
  }

  async #open(subscriber: Subscriber, options: RequestOptions): Promise<Subscription> {
    const { client } = this.#requester;
    const { ending, interests } = subscriber;
    const close = async (): Promise<void> => {
      if (ending.signal.aborted) return;
      ending.abort(new RollcallError("exited", "The subscription is closed"));
      if (!client.isModern) await this.#unsubscribe(interests.uris);
    };
    this.#subscribers.add(subscriber);
    ending.signal.addEventListener("abort", () => this.#subscribers.delete(subscriber));
    try {
      const isEmpty = interests.lists.length + interests.uris.length === 0;
      if (!isEmpty) await (client.isModern ? this.#listen(subscriber, options) : this.#subscribe(subscriber, options));
    } catch (error) {
      await close();
      throw client.failure(error, "request", options.signal);
    }
    const connection = client.channel.ended.signal;
    const onDisconnected = (): void => this.#fail(subscriber, connection.reason);
    if (connection.aborted) onDisconnected();
    else connection.addEventListener("abort", onDisconnected, { signal: ending.signal });
    return { accepted: subscriber.interests, ended: ending.signal, close };
  }

  #fail({ ending }: Subscriber, cause: unknown): void {
    if (!ending.signal.aborted) ending.abort(this.#requester.client.failure(cause, "request"));
  }

  /** The request stays unanswered for as long as the subscription lasts, so only its acknowledgement is timed. */
  async #listen(subscriber: Subscriber, { signal, timeout }: RequestOptions): Promise<void> {
    const { client } = this.#requester;
    const { lists, uris } = subscriber.interests;
    const ended = subscriber.ending.signal;
    const notifications = {
      ...Object.fromEntries(lists.map((name) => [`${name}ListChanged`, true])),
      ...(uris.length > 0 && { resourceSubscriptions: uris }),
    };
    const acknowledged = new Promise<JsonObject>((resolve) => (subscriber.onAcknowledged = resolve));
    client
      .deadline(ended, timeout)
      .run((deadline) => {
        const reply = client.request("subscriptions/listen", { notifications }, { deadline, repeatable: false });
        return Promise.race([reply, acknowledged.then(() => deadline.pauseDuring(() => reply))]);
      })
      .then(() => Promise.reject(endedByServer()))
      .catch((cause: unknown) => this.#fail(subscriber, cause));
    const filter = await unlessAborted(acknowledged, signal ? AbortSignal.any([signal, ended]) : ended);
    const acceptedUris: unknown[] = Array.isArray(filter.resourceSubscriptions) ? filter.resourceSubscriptions : [];
    subscriber.interests = {
      lists: lists.filter((name) => filter[`${name}ListChanged`]),
      uris: uris.filter((uri) => acceptedUris.includes(uri)),
    };
  }

  async #subscribe(subscriber: Subscriber, options: RequestOptions): Promise<void> {
    const { isHttpPost } = this.#requester.client.traits;
    if (isHttpPost && !this.#isListening) {
      throw new RollcallError("invalid-config", "This session has no stream for the server's notifications", {
        hint: "Give onNotification when you connect.",
      });
    }
    for (const uri of subscriber.interests.uris) await this.#send("resources/subscribe", { uri }, options);
    if (isHttpPost)
      this.#keepPinging(subscriber.ending.signal).catch((error: unknown) => this.#fail(subscriber, error));
  }

  async #keepPinging(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await sleep(HEARTBEAT_MS, signal);
      await this.#send("ping", undefined, { signal }).catch((error: unknown) => {
        // A server that refuses the ping is still there.
        if (!isRollcallError(error) || !error.rpc) throw error;
      });
    }
  }

  async #unsubscribe(uris: readonly string[]): Promise<void> {
    const unwanted = uris.filter((uri) => !this.#isWanted(uri));
    const sent = unwanted.map((uri) => this.#send("resources/unsubscribe", { uri }, { timeout: UNSUBSCRIBE_MS }));
    await Promise.allSettled(sent);
  }

  #send(method: string, params: JsonObject | undefined, { signal, timeout }: RequestOptions): Promise<JsonObject> {
    const requester = this.#requester;
    return requester.client.deadline(signal, timeout).run((deadline) => requester.send(method, params, deadline));
  }

  #isWanted(uri: string): boolean {
    return [...this.#subscribers].some(({ interests }) => interests.uris.includes(uri));
  }

  #concerns({ interests }: Subscriber, change: Change): boolean {
    if (change.kind === "list") return interests.lists.includes(change.list);
    // A URI that nobody subscribed to is a part of some resource, and only the server knows of which.
    return interests.uris.includes(change.uri) || (interests.uris.length > 0 && !this.#isWanted(change.uri));
  }

  #receive(method: string, params: JsonObject): void {
    const id = isRecord(params._meta) ? params._meta[`${META_PREFIX}subscriptionId`] : undefined;
    const change = changeOf(method, params);
    for (const subscriber of this.#subscribers) {
      if (method === "notifications/subscriptions/acknowledged" && subscriber.onAcknowledged) {
        subscriber.id = id;
        subscriber.onAcknowledged(isRecord(params.notifications) ? params.notifications : {});
        subscriber.onAcknowledged = undefined;
      }
      const isCancelled = method === "notifications/cancelled" && params.requestId === subscriber.id;
      if (isCancelled && subscriber.id !== undefined) this.#fail(subscriber, endedByServer());
      const isOwn = id === undefined || id === subscriber.id;
      if (change && isOwn && this.#concerns(subscriber, change)) subscriber.onChange(change);
    }
  }
}
