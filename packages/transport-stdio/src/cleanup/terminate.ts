import { type ChildProcess, execFile } from "node:child_process";
import { settlesWithin, sleep } from "@mcp-rollcall/core/internal";
import { treeKillCommand } from "../platform.js";
import { Family } from "./family.js";
import { readProcessTable, startOf } from "./process-table.js";
import { watch } from "./watcher.js";

/** How long each stage waits before the next: at leisure, and in a hurry. */
const AFTER_STDIN_MS = [750, 100] as const;
const AFTER_SIGTERM_MS = [1500, 300] as const;
const AFTER_SIGKILL_MS = 1000;
const POLL_MS = 15;
const RECENT_MS = 1000;

export interface Ending {
  /** Whether the server itself had to be signalled. */
  wasForced: boolean;
  /** Ids that outlived SIGKILL, as a process of another user does. */
  survivors: number[];
}

/** Ends one server and all that it started: end of stdin, then SIGTERM, then SIGKILL. */
export class Terminator {
  readonly #child: ChildProcess;
  readonly #pid: number;
  readonly #born = Date.now();
  readonly #exited: Promise<unknown>;
  readonly #family: Family;
  readonly #unwatch: (() => Promise<void>) | undefined;
  #ending: Promise<Ending> | undefined;

  constructor(child: ChildProcess & { pid: number }, marker: string) {
    this.#child = child;
    this.#pid = child.pid;
    this.#exited = new Promise((resolve) => child.once("exit", resolve));
    this.#family = new Family(child.pid, marker, startOf(child.pid));
    this.#unwatch = process.platform === "win32" ? undefined : watch(child.pid);
  }

  get #runs(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  end(hurry: AbortSignal): Promise<Ending> {
    return (this.#ending ??= process.platform === "win32" ? this.#endOnWindows(hurry) : this.#endOnUnix(hurry));
  }

  async #closeStdin(hurry: AbortSignal): Promise<void> {
    this.#child.stdin?.end();
    if (!(await settlesWithin(this.#exited, AFTER_STDIN_MS[0], hurry)) && hurry.aborted) {
      await settlesWithin(this.#exited, AFTER_STDIN_MS[1]);
    }
  }

  async #endOnUnix(hurry: AbortSignal): Promise<Ending> {
    // Look before the server leaves: afterwards its children have another parent.
    if (this.#runs) this.#targets();
    await this.#closeStdin(hurry);
    const wasForced = this.#runs;
    let left = this.#targets();
    left = await this.#signalAndWait(left, "SIGTERM", () => AFTER_SIGTERM_MS[hurry.aborted ? 1 : 0]);
    left = await this.#signalAndWait(left, "SIGKILL", () => AFTER_SIGKILL_MS);
    if (this.#runs && left.length === 0) await settlesWithin(this.#exited, AFTER_SIGKILL_MS);
    await this.#unwatch?.();
    return { wasForced, survivors: left.map(Math.abs) };
  }

  /** Signals each target once, including those that appear meanwhile. Returns those that are left. */
  async #signalAndWait(targets: number[], signal: NodeJS.Signals, patience: () => number): Promise<number[]> {
    const began = Date.now();
    const signalled = new Set<number>();
    for (let pause = POLL_MS; targets.length > 0 && Date.now() - began < patience(); pause = Math.min(pause * 2, 120)) {
      for (const target of targets) if (!signalled.has(target)) send(target, signal);
      for (const target of targets) signalled.add(target);
      await (this.#runs ? settlesWithin(this.#exited, pause) : sleep(pause));
      targets = this.#targets();
    }
    return targets;
  }

  /** Ids fit for `kill`, read just now. Without a process table, the group is all that we can name. */
  #targets(): number[] {
    const table = readProcessTable(Date.now() - this.#born < RECENT_MS ? this.#pid : 0);
    if (table) return this.#family.members(table, this.#runs).map(({ pid }) => pid);
    return send(-this.#pid, 0) ? [-this.#pid] : [];
  }

  async #endOnWindows(hurry: AbortSignal): Promise<Ending> {
    await this.#closeStdin(hurry);
    // Once the server has left, its id may be anyone's, so its tree is out of reach.
    if (!this.#runs) return { wasForced: false, survivors: [] };
    const [program, args] = treeKillCommand(this.#pid, process.env);
    await new Promise((resolve) =>
      execFile(program, args, { windowsHide: true, timeout: AFTER_SIGTERM_MS[0] }, resolve),
    );
    if (this.#runs) this.#child.kill();
    await settlesWithin(this.#exited, AFTER_SIGKILL_MS);
    return { wasForced: true, survivors: this.#runs ? [this.#pid] : [] };
  }
}

function send(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}
