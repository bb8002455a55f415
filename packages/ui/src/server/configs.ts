import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Backend } from "../backend.js";
import type { PageEdit, PageEvent, PlanView, Problem, Setup, TypedServer } from "../protocol.js";
import type { Hub } from "./hub.js";
import { problemOf } from "./problem.js";
import type { Servers } from "./servers.js";
import type { Sessions } from "./sessions.js";

const MAX_PLANS = 20;

/** Everything that changes which servers there are, or what their entries say. */
export class Configs {
  readonly #hub: Hub;
  readonly #servers: Servers;
  readonly #sessions: Sessions;
  /** How to write each change that has been shown. */
  readonly #plans = new Map<string, () => Promise<void>>();
  #setup: Setup;
  #reloadProblems: Problem[] = [];
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(hub: Hub, servers: Servers, sessions: Sessions) {
    this.#hub = hub;
    this.#servers = servers;
    this.#sessions = sessions;
    const { typedServers, edits } = hub.backend;
    this.#setup = { canConnect: typedServers !== undefined, hosts: edits?.hosts, changedFiles: [], problems: [] };
  }

  snapshot(): PageEvent[] {
    return [{ type: "setup", setup: this.#setup }];
  }

  /** Tells the pages if the configs stand otherwise on disk than they were last told. */
  async inspect(): Promise<void> {
    const { changedFiles = [], problems = [] } = (await this.#hub.backend.inspectConfigs?.()) ?? {};
    const setup = { ...this.#setup, changedFiles, problems: [...this.#reloadProblems, ...problems] };
    if (isDeepStrictEqual(setup, this.#setup)) return;
    this.#setup = setup;
    this.#hub.send({ type: "setup", setup });
  }

  relist(server?: string): Promise<void> {
    return this.#inTurn(async () => {
      if (server !== undefined) this.#servers.get(server);
      try {
        await this.#hub.backend.reload?.();
        this.#reloadProblems = [];
      } catch (error) {
        this.#reloadProblems = [problemOf(error)];
        await this.inspect();
        throw error;
      }
      await this.#takeOver(() => (server === undefined ? this.#servers.names : [server]));
    });
  }

  add(typed: TypedServer): Promise<string> {
    return this.#inTurn(async () => {
      const name = await this.#typedServers().add(typed);
      await this.#takeOver();
      return name;
    });
  }

  remove(server: string): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#servers.get(server).isTyped) throw new Error("Only a server that was typed here can be removed");
      this.#typedServers().remove(server);
      await this.#takeOver();
    });
  }

  async plan(server: string, revision: number, allowed: string[]): Promise<PlanView> {
    this.#requireRevision(server, revision);
    const { status, tools } = this.#servers.get(server);
    if (status !== "connected") throw new Error("The server's tools are not known. List it first");
    const offered = tools.map(({ definition }) => definition.name);
    const plan = await this.#hub.backend.planAllowlist(server, allowed, offered);
    const id = this.#remember(async () => {
      this.#requireRevision(server, revision);
      await this.#hub.backend.writeAllowlist(server, plan);
    });
    const { file, lines, advice, note } = plan;
    return { id, changes: lines.length > 0 ? [{ file, lines }] : [], advice, note };
  }

  async planEdit(edit: PageEdit): Promise<PlanView> {
    const { backend, signal } = this.#hub;
    if (!backend.edits) throw new Error("This page cannot change configs");
    // Only a page that may run a typed command may write one into a config.
    if (edit.action === "add") this.#typedServers();
    const planned = await backend.edits.plan(edit, signal);
    const id = this.#remember(async () => {
      await planned.apply();
      await backend.reload?.();
    });
    return { id, changes: planned.changes, note: planned.note };
  }

  save(id: string): Promise<void> {
    return this.#inTurn(async () => {
      const write = this.#plans.get(id);
      if (!write) throw new Error("Review the change first");
      await write();
      this.#plans.delete(id);
      await this.#takeOver();
    });
  }

  #remember(write: () => Promise<void>): string {
    const id = randomUUID();
    this.#plans.set(id, write);
    for (const old of [...this.#plans.keys()].slice(0, -MAX_PLANS)) this.#plans.delete(old);
    return id;
  }

  #requireRevision(server: string, revision: number): void {
    if (this.#servers.get(server).revision === revision) return;
    throw new Error(`The entry of ${server} has changed since these tools were ticked, so nothing is saved`);
  }

  #typedServers(): NonNullable<Backend["typedServers"]> {
    const { typedServers } = this.#hub.backend;
    if (typedServers) return typedServers;
    throw new Error("This page takes no typed server. Start `mcp-rollcall ui` with no target, or with --connect");
  }

  /** Takes over the backend's entries, and lists those that have changed and those that `alsoList` then gives. */
  async #takeOver(alsoList: () => string[] = () => []): Promise<void> {
    for (const name of this.#servers.sync())
      this.#sessions.disconnect(name, { message: "The server's entry has changed" });
    this.#servers.list(alsoList());
    await this.inspect();
  }

  /** One change at a time, so that a save cannot cross a reload. */
  #inTurn<Value>(change: () => Promise<Value>): Promise<Value> {
    const done = this.#lastChange.then(change);
    this.#lastChange = done.catch(() => {});
    return done;
  }
}
