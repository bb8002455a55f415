import { isDeepStrictEqual } from "node:util";
import type { ServerEntry, ServerResult, Tool } from "@mcp-rollcall/core";
import { addressOf, isSameServer, toolListsOf } from "@mcp-rollcall/project";
import type { PageEvent, ServerView } from "../protocol.js";
import type { Hub } from "./hub.js";
import { failedResult, toolViewsOf, withAllowlist, withChanges } from "./results.js";
import { Verdicts } from "./verdicts.js";

interface Known {
  /** A copy, since a backend may change its entries in place. */
  entry: ServerEntry;
  view: ServerView;
  /** Absent while it is being listed. */
  result?: ServerResult;
}

/** The latest listing of every server, and the verdicts on them. */
export class Servers {
  readonly #hub: Hub;
  readonly #verdicts: Verdicts;
  #known = new Map<string, Known>();
  #revisions = 0;
  /** The listings under way, each with the servers that still wait for it. */
  readonly #listings = new Map<AbortController, Set<Known>>();

  constructor(hub: Hub) {
    this.#hub = hub;
    this.#verdicts = new Verdicts(hub);
  }

  get names(): string[] {
    return [...this.#known.keys()];
  }

  snapshot(): PageEvent[] {
    return [this.#allViews(), ...this.#verdicts.snapshot()];
  }

  get(name: string): ServerView {
    const known = this.#known.get(name);
    if (!known) throw new Error("There is no such server");
    return known.view;
  }

  /** Takes over the backend's entries. Gives the servers that are new, gone, or now run something else. */
  sync(): string[] {
    const earlier = this.#known;
    const entries = Object.entries(this.#hub.backend.entries);
    this.#known = new Map(entries.map(([name, entry]) => [name, this.#adopt(name, entry, earlier.get(name))]));
    this.#hub.send(this.#allViews());
    const current = new Set(this.#known.values());
    for (const [controller, waiting] of this.#listings) {
      if (waiting.size > 0 && ![...waiting].some((known) => current.has(known))) controller.abort();
    }
    const names = new Set([...earlier.keys(), ...this.#known.keys()]);
    return [...names].filter((name) => earlier.get(name) !== this.#known.get(name));
  }

  /** Lists these servers and any that have no result, unless they are being listed. Then it renews the verdicts. */
  list(names: string[]): void {
    const wanted = new Set(names);
    const underWay = new Set([...this.#listings.values()].flatMap((waiting) => [...waiting]));
    const due = [...this.#known.values()].filter(
      (known) => !underWay.has(known) && (!known.result || wanted.has(known.view.name)),
    );
    for (const known of due) {
      known.result = undefined;
      this.#show(known, { status: "pending" });
    }
    this.#hub.track(this.#runListing(new Set(due)));
  }

  /** For a session whose server went away. */
  async noteFailure(name: string, cause: unknown): Promise<void> {
    const known = this.#known.get(name);
    if (!known?.result) return;
    await this.#record(known, failedResult(name, cause));
    await this.#check();
  }

  /** For a session whose tools have changed. */
  async noteTools(name: string, before: Tool[], after: Tool[]): Promise<void> {
    const known = this.#known.get(name);
    if (known?.result?.status !== "connected") return;
    await this.#record(known, { ...known.result, tools: withChanges(known.result.tools, before, after) });
    await this.#check();
  }

  #adopt(name: string, given: ServerEntry, earlier: Known | undefined): Known {
    const entry = { ...given, ...structuredClone(toolListsOf(given)) };
    if (earlier && isSameServer(earlier.entry, entry)) {
      if (isDeepStrictEqual(toolListsOf(earlier.entry), toolListsOf(entry))) return earlier;
      earlier.entry = entry;
      earlier.view = { ...earlier.view, tools: withAllowlist(earlier.view.tools, entry), revision: ++this.#revisions };
      return earlier;
    }
    const origin = this.#hub.backend.originOf?.(name) ?? { nameInConfig: name, file: entry.source?.file };
    const revision = ++this.#revisions;
    return { entry, view: { name, ...origin, address: addressOf(entry), status: "pending", tools: [], revision } };
  }

  async #runListing(waiting: Set<Known>): Promise<void> {
    const controller = new AbortController();
    const signal = AbortSignal.any([this.#hub.signal, controller.signal]);
    const byName = new Map([...waiting].map((known) => [known.view.name, known]));
    let failure: unknown = new Error("The listing gave no result for this server");
    this.#listings.set(controller, waiting);
    try {
      await this.#verdicts.withdraw();
      const names = [...byName].filter(([name, known]) => this.#known.get(name) === known).map(([name]) => name);
      for await (const result of names.length > 0 ? await this.#hub.backend.list(names, signal) : []) {
        const known = byName.get(result.name);
        if (known && waiting.delete(known)) await this.#record(known, result);
      }
    } catch (error) {
      failure = error;
    }
    for (const known of waiting) await this.#record(known, failedResult(known.view.name, failure));
    this.#listings.delete(controller);
    await this.#check();
    if (this.#listings.size === 0) this.#verdicts.examine();
  }

  async #check(): Promise<void> {
    const results = [...this.#known.values()].flatMap(({ result }) => result ?? []);
    if (results.length === this.#known.size && !this.#hub.signal.aborted) await this.#verdicts.check(results);
  }

  async #record(known: Known, result: ServerResult): Promise<void> {
    known.result = result;
    const tools = await toolViewsOf(result.tools ?? []);
    if (known.result !== result) return;
    this.#show(known, { status: result.status, report: result.server, tools: withAllowlist(tools, known.entry) });
  }

  #show(known: Known, change: Partial<ServerView>): void {
    known.view = { ...known.view, ...change };
    if (this.#known.get(known.view.name) === known) this.#hub.send({ type: "server", server: known.view });
  }

  #allViews(): PageEvent {
    return { type: "servers", servers: [...this.#known.values()].map(({ view }) => view) };
  }
}
