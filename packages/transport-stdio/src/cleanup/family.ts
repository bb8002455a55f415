import type { ProcessRow } from "./process-table.js";

/** Tells which running processes descend from one server. It errs on the side of leaving a process alone. */
export class ProcessFamily {
  readonly #leader: number;
  readonly #marker: string;
  readonly #notBefore: number;
  /** Start times by id, of all members seen so far. */
  readonly #known = new Map<number, number>();
  #ownsGroup = true;

  constructor(leader: number, marker: string, notBefore = 0) {
    this.#leader = leader;
    this.#marker = marker;
    this.#notBefore = notBefore;
  }

  /** `leaderRuns` is true until we have reaped the server, before which its id cannot be reused. */
  members(table: readonly ProcessRow[], leaderRuns: boolean): ProcessRow[] {
    const candidates = table.filter(({ started, pid }) => started >= this.#notBefore && pid !== process.pid);
    if (!leaderRuns) {
      // A group's id is free for reuse once the group is empty. A process with the leader's id shows that it was.
      const isReused = table.some(({ pid }) => pid === this.#leader);
      if (isReused || !candidates.some(({ group }) => group === this.#leader)) this.#ownsGroup = false;
    }
    const members = new Set(
      candidates.filter(
        (row) =>
          (this.#ownsGroup && row.group === this.#leader) ||
          this.#known.get(row.pid) === row.started ||
          (row.parent !== process.pid && row.hasMarker(this.#marker)),
      ),
    );
    for (const member of members) {
      this.#known.set(member.pid, member.started);
      for (const row of candidates) if (row.parent === member.pid) members.add(row);
    }
    return [...members];
  }
}
