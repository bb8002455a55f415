import { estimateTokens } from "@mcp-rollcall/audit";
import { applyToolFilter, summarise } from "@mcp-rollcall/config";
import type { Finding, ServerResult } from "@mcp-rollcall/core";
import { messageOf, toInventory } from "@mcp-rollcall/core/internal";
import type { Backend } from "./backend.js";
import type { PageEvent, ServerView } from "./protocol.js";

/** The latest listing of every server, which all open pages share. */
export class Roll {
  readonly listeners: Set<(event: PageEvent) => void> = new Set();
  readonly views: Map<string, ServerView> = new Map();
  findings: PageEvent | undefined;
  readonly #backend: Backend;
  readonly #signal: AbortSignal;
  readonly #results = new Map<string, ServerResult>();

  constructor(backend: Backend, signal: AbortSignal) {
    this.#backend = backend;
    this.#signal = signal;
    for (const [name, entry] of Object.entries(backend.entries)) {
      const { command, url, type = "", source } = summarise(entry);
      this.views.set(name, {
        name,
        address: command?.join(" ") ?? url ?? type,
        file: source?.file,
        status: "pending",
        tools: [],
      });
    }
  }

  viewOf(name: unknown): ServerView {
    const view = typeof name === "string" ? this.views.get(name) : undefined;
    if (!view) throw new Error("There is no such server");
    return view;
  }

  async list(names: string[]): Promise<void> {
    const results = this.#backend.list(names, this.#signal);
    for (const name of names) this.#show({ ...this.viewOf(name), status: "pending" });
    for await (const result of results) {
      this.#results.set(result.name, result);
      await this.#present(result);
    }
    await this.refresh(names);
  }

  /** After the tool lists have been read again, which may have changed any server's. */
  async refresh(except: string[] = []): Promise<void> {
    const fresh = new Set(except);
    for (const result of this.#results.values()) {
      if (!fresh.has(result.name) && this.viewOf(result.name).status !== "pending") await this.#present(result);
    }
    await this.#check();
  }

  async #present({ name, status, server, tools = [] }: ServerResult): Promise<void> {
    const { servers } = await estimateTokens({ tools: { one: tools } }, (_, all) =>
      applyToolFilter(all, this.#backend.entries[name]),
    );
    const costs = new Map(servers.one?.tools.map((cost) => [cost.name, cost]));
    const views = tools.map((definition) => ({
      definition,
      tokens: costs.get(definition.name)?.tokens ?? 0,
      isAllowed: costs.get(definition.name)?.isAllowed ?? true,
    }));
    this.#show({ ...this.viewOf(name), status, report: server, tools: views });
  }

  async #check(): Promise<void> {
    const results = [...this.views.keys()].flatMap((name) => this.#results.get(name) ?? []);
    if (results.length < this.views.size) return;
    const failed = (error: unknown): { findings: Finding[]; isLocked: boolean } => ({
      findings: [{ rule: "unreadable", severity: "error", message: messageOf(error) }],
      isLocked: false,
    });
    this.#tell(
      (this.findings = { type: "findings", ...(await this.#backend.check(toInventory(results)).catch(failed)) }),
    );
  }

  #show(server: ServerView): void {
    this.views.set(server.name, server);
    this.#tell({ type: "server", server });
  }

  #tell(event: PageEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
