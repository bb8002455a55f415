import type { JsonObject, JsonRpcMessage, RollcallError, ServerEntry } from "@mcp-rollcall/core";
import { METHOD_NOT_FOUND, Relay, type Secrets } from "@mcp-rollcall/core/internal";
import type { Bridge } from "./eras/bridge.js";
import { bridgeFor } from "./eras/choose.js";
import { answerWithoutHost } from "./eras/questions-for-modern-host.js";
import { discoverResult, type Hello, initializeResult, type ServerGreeting } from "./greeting.js";
import type { Host } from "./host.js";
import { mendedMessage, mendedTool } from "./mending.js";
import { CANCELLED, isRequest, NOT_CACHEABLE, recordOf, type Request, TOOLS_CHANGED } from "./messages.js";
import type { ProxyOptions } from "./options.js";
import { isRestrictive, judgeCall, judgeCallAfterListing, type Policy, type Verdict } from "./policy.js";
import { ToolGate } from "./tool-gate.js";

/** A slow modern server is still found after this, by its refusal of `initialize`. */
const DISCOVER_FIRST_MS = 2000;
/** The host has a clock of its own, and may allow for a long first download. */
const DEFAULT_TIMEOUT_MS = 600_000;
const MAX_EARLY_MESSAGES = 1000;

/** One handshake of the host, joined to one connection to the server. It answers what the policy concerns. */
export class Link {
  readonly #options: ProxyOptions;
  readonly #host: Host;
  readonly #hello: Hello;
  readonly #relay: Relay;
  readonly #gate: ToolGate;
  readonly #opened: Promise<Bridge | undefined>;
  #bridge: Bridge | undefined;
  /** What the server says between its greeting and the host's next message. Absent from then on. */
  #early: JsonRpcMessage[] | undefined = [];
  #isClosed = false;

  /**
   * It starts to connect. `onLost` gets the cause if that fails, or if the server goes away. It closes the link that it
   * `replaces` first, since many servers cannot run twice at once.
   */
  constructor(
    entry: ServerEntry,
    options: ProxyOptions,
    host: Host,
    hello: Hello,
    onLost: (cause: RollcallError) => void,
    replaces: Link | undefined,
  ) {
    const { onNotice, policy = {}, timeout = DEFAULT_TIMEOUT_MS } = options;
    const { isModern, revision, capabilities: clientCapabilities, clientInfo } = hello;
    const opening = { revision, clientInfo, discoverFirstMs: isModern ? DISCOVER_FIRST_MS : undefined };
    this.#options = options;
    this.#host = host;
    this.#hello = hello;
    this.#relay = new Relay(
      { ...options, timeout, clientCapabilities, opening },
      {
        onMessage: (message) => this.#fromServer(mendedMessage(message)),
        onOutput: (line) => onNotice?.({ kind: "output", line }),
        onReopened: () => this.#onReopened(),
        onLost,
        whenReady: () => host.whenReady(),
      },
    );
    this.#gate = new ToolGate(this.#relay, policy, {
      onListed: (names) => onNotice?.({ kind: "listed", names }),
      onWithheld: (withheld) => onNotice?.({ kind: "withheld", ...withheld, clientCapabilities }),
    });
    this.#opened = this.#open(entry, replaces).catch((cause: unknown) => {
      if (!this.#isClosed) onLost(cause as RollcallError);
      return undefined;
    });
  }

  get secrets(): Secrets {
    return this.#relay.secrets;
  }

  /** Takes a message from the host. It gives a promise while the message is held, and never rejects. */
  receive(message: JsonRpcMessage): Promise<void> | undefined {
    if (this.#bridge) return this.#route(message, this.#bridge);
    // A server may ask something before it greets.
    if (message.method === undefined) return this.#relay.send(message);
    return this.#opened.then((bridge) => bridge && this.#route(message, bridge));
  }

  setPolicy(policy: Policy): void {
    this.#gate.setPolicy(policy);
    if (!this.#early) this.#bridge?.announceToolChange();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#bridge?.close();
    await this.#relay.close();
    await this.#opened;
  }

  async #open(entry: ServerEntry, replaces: Link | undefined): Promise<Bridge | undefined> {
    if (replaces) await replaces.close();
    await this.#relay.open(entry);
    if (this.#isClosed) return undefined;
    this.#bridge = bridgeFor({ host: this.#host, relay: this.#relay, hello: this.#hello, gate: this.#gate });
    return this.#bridge;
  }

  #route(message: JsonRpcMessage, bridge: Bridge): Promise<void> | undefined {
    const { method } = message;
    if (this.#early && method !== "initialize") this.#passEarlyMessages(bridge);
    if (!isRequest(message)) {
      // The relay has said this already.
      if (method === "notifications/initialized") return undefined;
      return method === CANCELLED ? bridge.cancel(message) : bridge.fromHost(message);
    }
    if (!this.#host.awaits(message.id)) return undefined;
    if (method === "tools/call") return this.#call(message, bridge);
    if (method === "tools/list") return this.#listTools(message);
    if (method !== "initialize" && method !== "server/discover") return bridge.request(message);
    this.#greet(message);
    return undefined;
  }

  #greet({ id, method }: Request): void {
    const { handshake: sent = {}, greeting, isModern } = this.#relay;
    if (!greeting || (method === "server/discover" && !this.#hello.isModern)) {
      return this.#host.refuse(id, { code: METHOD_NOT_FOUND, message: "Method not found" });
    }
    const server: ServerGreeting = {
      sent,
      greeting,
      isModern,
      name: this.#options.name,
      instructions: this.#gate.instructionsOf(sent.instructions),
      hasLock: this.#gate.policy.lock !== undefined,
    };
    this.#host.answer(id, this.#hello.isModern ? discoverResult(server) : initializeResult(server, this.#hello));
  }

  async #listTools({ id }: Request): Promise<void> {
    const { isModern } = this.#hello;
    try {
      const offer = await this.#gate.list();
      const tools = [...offer.tools.values()].map((tool) => mendedTool(tool, isModern));
      this.#host.answer(id, isModern ? { resultType: "complete", tools, ...NOT_CACHEABLE } : { tools });
    } catch (cause) {
      this.#host.fail(id, cause as RollcallError);
    }
  }

  #call(request: Request, bridge: Bridge): Promise<void> | undefined {
    // A session often ends because the server was replaced, so the lockfile must judge the tools of the new one.
    const renewed = this.#gate.policy.lock && this.#relay.whenUsable();
    if (!renewed) return this.#judge(request, bridge);
    return renewed.then(
      () => this.#judge(request, bridge),
      (cause: unknown) => this.#host.fail(request.id, cause as RollcallError),
    );
  }

  #judge(request: Request, bridge: Bridge): Promise<void> | undefined {
    const { policy, offer } = this.#gate;
    const { name } = recordOf(request.params);
    const verdict = judgeCall(name, policy, offer);
    const tool = offer?.tools.get(name as string);
    const lacksDefinition = verdict.kind === "pass" && !tool && bridge.needsDefinitions;
    if (verdict.kind === "unknown" || lacksDefinition) return this.#callAfterListing(request, bridge);
    return this.#obey(verdict, request, bridge, tool);
  }

  async #callAfterListing(request: Request, bridge: Bridge): Promise<void> {
    const { name } = recordOf(request.params);
    let offer;
    try {
      offer = await this.#gate.list();
    } catch (cause) {
      // With nothing to enforce, a server whose listing is broken may still take the call.
      if (isRestrictive(this.#gate.policy)) return this.#host.fail(request.id, cause as RollcallError);
      return this.#obey({ kind: "pass" }, request, bridge, undefined);
    }
    const verdict = judgeCallAfterListing(name, this.#gate.policy, offer);
    return this.#obey(verdict, request, bridge, offer.tools.get(name as string));
  }

  #obey(verdict: Verdict, request: Request, bridge: Bridge, tool: JsonObject | undefined): Promise<void> | undefined {
    // The host may have cancelled it meanwhile.
    if (!this.#host.awaits(request.id)) return undefined;
    if (verdict.kind !== "refuse") return bridge.request(request, tool);
    this.#options.onNotice?.({ kind: "refused", message: this.secrets.mask(verdict.error.message) });
    this.#host.refuse(request.id, verdict.error);
    return undefined;
  }

  #fromServer(message: JsonRpcMessage): void {
    if (message.method === TOOLS_CHANGED) this.#gate.forget();
    if (!this.#early) return this.#bridge?.fromServer(message);
    // Before it greets, a server may wait for an answer. A legacy host would hear that without us, too.
    if (!this.#relay.handshake && !this.#hello.isModern) this.#host.send(message);
    else if (!this.#relay.handshake && isRequest(message)) void this.#relay.send(answerWithoutHost(message));
    else if (this.#early.length < MAX_EARLY_MESSAGES) this.#early.push(message);
  }

  #passEarlyMessages(bridge: Bridge): void {
    const early = this.#early ?? [];
    this.#early = undefined;
    for (const message of early) bridge.fromServer(message);
  }

  #onReopened(): void {
    this.#options.onNotice?.({ kind: "reopened" });
    this.#gate.forget();
    this.#bridge?.announceToolChange();
  }
}
