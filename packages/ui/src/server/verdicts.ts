import type { Finding, ServerResult } from "@mcp-rollcall/core";
import { messageOf, toInventory } from "@mcp-rollcall/core/internal";
import type { Checked, Examined, PageEvent } from "../protocol.js";
import { withDiff } from "./drift.js";
import type { Hub } from "./hub.js";
import { problemOf } from "./problem.js";

/** What `check` and `doctor` say. An answer that a newer question has overtaken is dropped. */
export class Verdicts {
  readonly #hub: Hub;
  #checked: Checked = { state: "pending" };
  #examined: Examined = { state: "pending" };
  #checks = 0;
  #examination = new AbortController();
  #examining: Promise<void> = Promise.resolve();

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  snapshot(): PageEvent[] {
    return [
      { type: "checked", checked: this.#checked },
      { type: "examined", examined: this.#examined },
    ];
  }

  /** For when a listing begins. It resolves once no server that `doctor` started still runs. */
  withdraw(): Promise<void> {
    this.#checks++;
    this.#examination.abort();
    this.#showChecked({ state: "pending" });
    this.#showExamined({ state: "pending" });
    return this.#examining;
  }

  async check(results: ServerResult[]): Promise<void> {
    const { backend } = this.#hub;
    const turn = ++this.#checks;
    const byName = new Map(results.map((result) => [result.name, result]));
    const unchecked = results.filter(({ status }) => status === "failed").map(({ name }) => name);
    const viewOf = (finding: Finding): Finding =>
      finding.server === undefined
        ? finding
        : withDiff(finding, backend.locked?.(finding.server), byName.get(finding.server));
    let checked: Checked;
    try {
      const { findings, isLocked } = await backend.check(toInventory(results));
      checked = { state: "done", findings: findings.map(viewOf), isLocked, unchecked };
    } catch (error) {
      const finding: Finding = { rule: "unreadable", severity: "error", message: messageOf(error) };
      checked = { state: "done", findings: [finding], isLocked: false, unchecked: [...byName.keys()] };
    }
    if (turn === this.#checks) this.#showChecked(checked);
  }

  examine(): void {
    this.#examination.abort();
    this.#examination = new AbortController();
    const signal = AbortSignal.any([this.#hub.signal, this.#examination.signal]);
    this.#showExamined({ state: "pending" });
    this.#examining = this.#examining.then(async () => {
      const examined = await this.#askDoctor(signal);
      if (!signal.aborted) this.#showExamined(examined);
    });
    this.#hub.track(this.#examining);
  }

  async #askDoctor(signal: AbortSignal): Promise<Examined> {
    try {
      signal.throwIfAborted();
      const report = await this.#hub.backend.examine?.(signal);
      return report ? { state: "done", report } : { state: "none" };
    } catch (error) {
      return { state: "failed", problem: problemOf(error) };
    }
  }

  #showChecked(checked: Checked): void {
    this.#checked = checked;
    this.#hub.send({ type: "checked", checked });
  }

  #showExamined(examined: Examined): void {
    this.#examined = examined;
    this.#hub.send({ type: "examined", examined });
  }
}
