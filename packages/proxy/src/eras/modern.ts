import type { JsonObject, JsonRpcMessage } from "@mcp-rollcall/core";
import { isRecord, type Waiter } from "@mcp-rollcall/core/internal";
import { mendedReply } from "../mending.js";
import { CANCELLED, META, notificationOf, recordOf, type Request, TOOLS_CHANGED } from "../messages.js";
import type { Bridge, Ends } from "./bridge.js";
import { ACKNOWLEDGED, Listening, subscriptionIdOf } from "./listening.js";

/** A modern host and a modern server. Everything crosses as it is, and a lockfile adds its own changes to the tools. */
export class ModernBridge implements Bridge {
  readonly #ends: Ends;
  /** The host's subscriptions that asked for changes to the tools, while there is a lockfile. */
  readonly #toolSubscriptions = new Set<unknown>();
  /** The lockfile must hear of a change even if the host has not subscribed. */
  readonly #listening: Listening | undefined;

  constructor(ends: Ends) {
    this.#ends = ends;
    const announces = Boolean(recordOf(ends.relay.greeting?.capabilities.tools).listChanged);
    if (announces && ends.gate.policy.lock) this.#listening = new Listening(ends, { toolsListChanged: true }, {});
  }

  get needsDefinitions(): boolean {
    return this.#ends.relay.needsSchemas;
  }

  request(request: Request, tool?: JsonObject): Promise<void> | undefined {
    const { host, relay, gate } = this.#ends;
    const { id, method, params } = request;
    const wantsTools = method === "subscriptions/listen" && recordOf(params?.notifications).toolsListChanged === true;
    if (wantsTools && gate.policy.lock) this.#toolSubscriptions.add(id);
    const waiter: Waiter = {
      onReply: (reply) => {
        // The server takes no subscriptions, but the lockfile's changes were promised.
        if (reply.error && this.#toolSubscriptions.has(id)) return this.#acknowledge(id, {});
        this.#toolSubscriptions.delete(id);
        host.reply(mendedReply(reply, { id, method }));
      },
      onFailure: (cause) => {
        this.#toolSubscriptions.delete(id);
        host.fail(id, cause);
      },
    };
    return relay.request(request, waiter, isRecord(tool?.inputSchema) ? tool.inputSchema : undefined);
  }

  cancel(notification: JsonRpcMessage): Promise<void> {
    this.#toolSubscriptions.delete(subscriptionIdOf(notification));
    return this.#ends.relay.cancel(notification);
  }

  fromHost(message: JsonRpcMessage): Promise<void> {
    return this.#ends.relay.send(message);
  }

  fromServer(message: JsonRpcMessage): void {
    const { host } = this.#ends;
    const id = subscriptionIdOf(message);
    if (this.#listening && (this.#listening.takes(message) || id === this.#listening.id)) return;
    if (message.method === ACKNOWLEDGED && this.#toolSubscriptions.has(id)) {
      return this.#acknowledge(id, recordOf(message.params?.notifications));
    }
    if (message.method === CANCELLED) this.#toolSubscriptions.delete(id);
    host.send(message);
  }

  announceToolChange(): void {
    for (const id of this.#toolSubscriptions) {
      this.#ends.host.send(notificationOf(TOOLS_CHANGED, { _meta: { [META.subscriptionId]: id } }));
    }
  }

  close(): void {
    this.#listening?.close();
  }

  #acknowledge(id: unknown, accepted: JsonObject): void {
    const notifications = { ...accepted, toolsListChanged: true };
    this.#ends.host.send(notificationOf(ACKNOWLEDGED, { _meta: { [META.subscriptionId]: id }, notifications }));
  }
}
