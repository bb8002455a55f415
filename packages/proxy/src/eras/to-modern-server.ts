import type { JsonObject, JsonRpcMessage } from "@mcp-rollcall/core";
import { isRecord, stringifyJson, textOf, type Waiter } from "@mcp-rollcall/core/internal";
import { mendedReply } from "../mending.js";
import {
  CANCELLED,
  type Id,
  INTERNAL_ERROR,
  META,
  metaOf,
  notificationOf,
  recordOf,
  type Request,
  requestOf,
  type RpcError,
  rpcErrorOf,
  TOOLS_CHANGED,
  without,
} from "../messages.js";
import type { Bridge, Ends } from "./bridge.js";
import { Listening, type ListeningEvents, metaInHostsName } from "./listening.js";
import { QuestionsForLegacyHost } from "./questions-for-legacy-host.js";

const MAX_INPUT_ROUNDS = 100;
/** A round that asks for nothing is the server's way to say "not yet". */
const EMPTY_ROUND_MS = 250;
const LISTS = ["tools", "prompts", "resources"];

/** A legacy host and a modern server. The proxy keeps what a session would: capabilities, log level, subscriptions. */
export class ToModernServer implements Bridge {
  readonly #ends: Ends;
  readonly #questions: QuestionsForLegacyHost;
  /** For a request in a later round, the id that it has at the server. */
  readonly #laterRounds = new Map<unknown, Id>();
  /** By resource, and under `""` the one for changes to lists. */
  readonly #listenings = new Map<string, Listening>();
  #logLevel: unknown;

  constructor(ends: Ends) {
    this.#ends = ends;
    this.#questions = new QuestionsForLegacyHost(ends.host);
    const capabilities = ends.relay.greeting?.capabilities ?? {};
    const announced = LISTS.filter((name) => recordOf(capabilities[name]).listChanged);
    const filter = Object.fromEntries(announced.map((name) => [`${name}ListChanged`, true]));
    const onResumed = (): void => {
      for (const name of announced) ends.host.send(notificationOf(`notifications/${name}/list_changed`));
    };
    if (announced.length > 0) this.#listenings.set("", new Listening(ends, filter, { onResumed }));
  }

  get needsDefinitions(): boolean {
    return this.#ends.relay.needsSchemas;
  }

  request(request: Request, tool?: JsonObject): Promise<void> | undefined {
    const { id, method } = request;
    const params = recordOf(request.params);
    const key = `uri ${textOf(params.uri)}`;
    if (method === "resources/subscribe" && !this.#listenings.has(key)) {
      this.#subscribe(request, key);
      return undefined;
    }
    if (method === "resources/unsubscribe") this.#unsubscribe(key);
    else if (method === "logging/setLevel") this.#logLevel = params.level;
    else if (method !== "ping" && method !== "resources/subscribe") return this.#sendRound(request, tool, {}, 1);
    this.#ends.host.answer(id, {});
    return undefined;
  }

  cancel(notification: JsonRpcMessage): Promise<void> {
    const { requestId } = recordOf(notification.params);
    const idAtServer = this.#laterRounds.get(requestId) ?? requestId;
    this.#laterRounds.delete(requestId);
    this.#questions.withdraw(requestId);
    return this.#ends.relay.cancel(notificationOf(CANCELLED, { ...notification.params, requestId: idAtServer }));
  }

  fromHost(message: JsonRpcMessage): Promise<void> | undefined {
    // A modern server asks for the roots whenever it needs them.
    if (this.#questions.takes(message) || message.method === "notifications/roots/list_changed") return undefined;
    return this.#ends.relay.send(message);
  }

  fromServer(message: JsonRpcMessage): void {
    if (![...this.#listenings.values()].some((listening) => listening.takes(message))) this.#ends.host.send(message);
  }

  announceToolChange(): void {
    this.#ends.host.send(notificationOf(TOOLS_CHANGED));
  }

  close(): void {
    for (const listening of this.#listenings.values()) listening.close();
  }

  #subscribe(request: Request, key: string): void {
    const { host } = this.#ends;
    let isAnswered = false;
    const answer = (error?: RpcError): void => {
      if (isAnswered) return;
      isAnswered = true;
      if (!error) return host.answer(request.id, {});
      this.#unsubscribe(key);
      host.refuse(request.id, error);
    };
    const events: ListeningEvents = {
      onAcknowledged: () => answer(),
      onReply: (reply) => answer(mendedReply(reply, request).error),
      onFailure: (cause) => answer(rpcErrorOf(cause)),
    };
    this.#listenings.set(key, new Listening(this.#ends, { resourceSubscriptions: [request.params?.uri] }, events));
  }

  #unsubscribe(key: string): void {
    this.#listenings.get(key)?.close();
    this.#listenings.delete(key);
  }

  /** `input` holds the answers to the round before. Each round is a request of its own, as the protocol has it. */
  #sendRound(
    request: Request,
    tool: JsonObject | undefined,
    input: JsonObject,
    round: number,
  ): Promise<void> | undefined {
    const { host, relay, hello } = this.#ends;
    const id = round === 1 ? request.id : relay.newId();
    if (round > 1) this.#laterRounds.set(request.id, id);
    // A legacy server logs until it is told a level, and a modern one only when it is given one.
    const logLevel = this.#logLevel ?? (relay.greeting?.capabilities.logging ? "info" : undefined);
    const _meta = { ...metaInHostsName(hello), [META.logLevel]: logLevel, ...metaOf(request) };
    const waiter: Waiter = {
      onReply: (reply) => {
        this.#laterRounds.delete(request.id);
        const result = recordOf(reply.result);
        if (result.resultType === "input_required") void this.#gatherInput(request, tool, result, round);
        else host.reply(withObjectContent(mendedReply(reply, request)));
      },
      onFailure: (cause) => {
        this.#laterRounds.delete(request.id);
        host.fail(request.id, cause);
      },
    };
    const sent = requestOf(id, request.method, { ...request.params, ...input, _meta });
    return relay.request(sent, waiter, isRecord(tool?.inputSchema) ? tool.inputSchema : undefined);
  }

  async #gatherInput(request: Request, tool: JsonObject | undefined, asked: JsonObject, round: number): Promise<void> {
    const { host } = this.#ends;
    const questions = recordOf(asked.inputRequests);
    const isEmpty = Object.keys(questions).length === 0;
    if (round >= MAX_INPUT_ROUNDS) {
      return host.refuse(request.id, { code: INTERNAL_ERROR, message: `The server asked for input ${round} times` });
    }
    if (isEmpty) await new Promise((resolve) => setTimeout(resolve, EMPTY_ROUND_MS));
    const { inputResponses, error } = await this.#questions.ask(questions, request.id);
    if (error) return host.refuse(request.id, error);
    if (!host.awaits(request.id)) return;
    const input = { ...(!isEmpty && { inputResponses }), requestState: asked.requestState };
    await this.#sendRound(request, tool, input, round + 1);
  }
}

/** Only the modern era lets structured content be something else than an object. A legacy host gets that as text. */
function withObjectContent(reply: JsonRpcMessage): JsonRpcMessage {
  const { structuredContent, content } = recordOf(reply.result);
  if (structuredContent === undefined || isRecord(structuredContent)) return reply;
  const hasContent = Array.isArray(content) && content.length > 0;
  const blocks: unknown = hasContent ? content : [{ type: "text", text: stringifyJson(structuredContent) }];
  return { ...reply, result: { ...without(recordOf(reply.result), "structuredContent"), content: blocks } };
}
