import { estimateTokens } from "@mcp-rollcall/audit";
import { applyToolFilter } from "@mcp-rollcall/config";
import type { ServerResult } from "@mcp-rollcall/core";
import { messageOf, toInventory } from "@mcp-rollcall/core/internal";
import { addressOf } from "@mcp-rollcall/project";
import type { Backend } from "./backend.js";
import type { PageEvent, ServerView } from "./protocol.js";

/** The latest listing of every server, and its findings. All open pages share it. */
export class ServerViews {
  readonly listeners: Set<(event: PageEvent) => void> = new Set();
  readonly byName: Map<string, ServerView> = new Map();
  findings: PageEvent | undefined;
  readonly #backend: Backend;
  readonly #signal: AbortSignal;
  readonly #results = new Map<string, ServerResult>();

  constructor(backend: Backend, signal: AbortSignal) {
    this.#backend = backend;
    this.#signal = signal;
    for (const [name, entry] of Object.entries(backend.entries)) {
      this.byName.set(name, {
        name,
        address: addressOf(entry),
        file: entry.source?.file,
        status: "pending",
        tools: [],
      });
    }
  }

  get(name: unknown): ServerView {
    const view = typeof name === "string" ? this.byName.get(name) : undefined;
    if (!view) throw new Error("There is no such server");
    return view;
  }

  async list(names: string[]): Promise<void> {
    const results = await this.#backend.list(names, this.#signal);
    for (const name of names) this.#update({ ...this.get(name), status: "pending" });
    for await (const result of results) {
      this.#results.set(result.name, result);
      await this.#showResult(result);
    }
    await this.refresh(names);
  }

  /** For after the allowlists have been read again, which may have changed any server's. */
  async refresh(except: string[] = []): Promise<void> {
    const fresh = new Set(except);
    for (const result of this.#results.values()) {
      if (!fresh.has(result.name) && this.get(result.name).status !== "pending") await this.#showResult(result);
    }
    await this.#check();
  }

  async #showResult({ name, status, server, tools = [] }: ServerResult): Promise<void> {
    const entry = this.#backend.entries[name];
    const { servers } = await estimateTokens({ tools: { one: tools } }, (_, all) => applyToolFilter(all, entry));
    const costs = new Map(servers.one?.tools.map((cost) => [cost.name, cost]));
    const views = tools.map((definition) => ({
      definition,
      tokens: costs.get(definition.name)?.tokens ?? 0,
      isAllowed: costs.get(definition.name)?.isAllowed ?? true,
    }));
    this.#update({ ...this.get(name), status, report: server, tools: views });
  }

  async #check(): Promise<void> {
    const results = [...this.byName.keys()].flatMap((name) => this.#results.get(name) ?? []);
    if (results.length < this.byName.size) return;
    try {
      this.findings = { type: "findings", ...(await this.#backend.check(toInventory(results))) };
    } catch (error) {
      const finding = { rule: "unreadable", severity: "error", message: messageOf(error) } as const;
      this.findings = { type: "findings", findings: [finding], isLocked: false };
    }
    this.#broadcast(this.findings);
  }

  #update(server: ServerView): void {
    this.byName.set(server.name, server);
    this.#broadcast({ type: "server", server });
  }

  #broadcast(event: PageEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
