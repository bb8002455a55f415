// Finds out by experiment why a local server does worse as its host starts it than from the shell.
import type { Difference, HostLaunch } from "@mcp-rollcall/config";
import type { ServerResult } from "@mcp-rollcall/core";
import { isModern } from "@mcp-rollcall/core/internal";
import { type Culprits, findNeeded } from "./bisect.js";
import { isAmbient, likelyFor, mentionedIn } from "./suspects.js";

export const MAX_EXTRA_STARTS = 12;
/** A trial gets a few times as long as the server took when it worked, so that one which hangs costs little. */
const TRIAL_TIME_FACTOR = 4;
const MIN_TRIAL_MS = 5000;

export interface Subject {
  /** Its name in the config, and any that it gives itself. */
  names: string[];
  launch: HostLaunch;
  differences: Difference[];
  /** How it did as the host starts it. */
  result: ServerResult;
  /** What it printed then. */
  output: string;
  /** It died at the first handshake and was started again for the other, which counts as one more start. */
  wasRestarted: boolean;
  /** Something else shows that it has more tools than it listed. */
  seemsShort: boolean;
}

export interface Cause extends Culprits<Difference> {
  /** The tools that it lists from the shell. */
  toolNames: string[];
  /** It also did better at a second start as the host's, so no difference is to blame. */
  isTransient?: boolean;
}

/** What a start that worked has shown of the server. */
interface Known {
  protocol: "legacy" | "modern";
  timeout: number;
}

export type Start = (launch: HostLaunch, known?: Known) => Promise<ServerResult>;

/** A server that fails does worse than one that lists nothing. */
const scoreOf = ({ tools }: ServerResult): number => tools?.length ?? -1;

/** The experiments on one server. All hosts that have it share one budget of starts, and what those have shown. */
export class Experiments {
  #startsLeft = MAX_EXTRA_STARTS;
  /** By the score that they mend. */
  readonly #causes = new Map<number, Cause>();
  /** The score that it has even without a host's differences. */
  #bestScore: number | undefined;

  /** `isThorough` compares with the shell even where nothing suggests a loss. */
  async findCause(subject: Subject, start: Start, isThorough: boolean): Promise<Cause | undefined> {
    const { names, launch, differences, result, output } = subject;
    const score = scoreOf(result);
    if (differences.length === 0 || (this.#bestScore !== undefined && score >= this.#bestScore)) return undefined;
    const known = this.#knownCause(score, differences);
    if (known) return known;

    const mentioned = mentionedIn(output, differences);
    const likely = [...new Set([...mentioned, ...likelyFor(names, launch.entry, differences)])];
    const looksHealthy = score > 0 && !subject.seemsShort && likely.length === 0;
    if (looksHealthy && !isThorough) return undefined;

    const startWithout = async (undone: Difference[], seen?: Known): Promise<ServerResult | undefined> => {
      if (this.#startsLeft <= 0) return undefined;
      this.#startsLeft--;
      return start(
        undone.reduce((each, difference) => difference.undo(each), launch),
        seen,
      );
    };
    if (subject.wasRestarted) this.#startsLeft--;
    const fromShell = await startWithout(differences);
    if (!fromShell) return undefined;
    this.#bestScore = scoreOf(fromShell);
    if (scoreOf(fromShell) <= score) return undefined;

    const timeout = Math.max(MIN_TRIAL_MS, fromShell.server.durationMs * TRIAL_TIME_FACTOR);
    const protocol = isModern(fromShell.server.protocolVersion) ? "modern" : "legacy";
    let hasRecurred = false;
    const works = async (undone: Difference[]): Promise<boolean | undefined> => {
      const trial = await startWithout(undone, { protocol, timeout });
      const isMended = trial && scoreOf(trial) >= scoreOf(fromShell);
      hasRecurred ||= isMended === false;
      return isMended;
    };
    // Halving keeps the start of the list, so the likelier ones go first.
    const particular = [...new Set([...likely, ...differences.filter((each) => !isAmbient(each))])];
    const ordered = [...new Set([...particular, ...differences])];
    const guesses = likely.length > mentioned.length ? [mentioned, likely, particular] : [mentioned, particular];
    const cause = {
      ...(await findNeeded(ordered, guesses, works)),
      toolNames: (fromShell.tools ?? []).map(({ name }) => name),
    };
    // A server that fails only once, as on a cold cache, seems to be mended by whatever is tried next.
    if (!hasRecurred && (await works([]))) return { ...cause, needed: [], open: [], isTransient: true };
    if (cause.open.length === 0) this.#causes.set(score, cause);
    return cause;
  }

  /** A cause that was found for another host holds here too, if this host has the same differences and outcome. */
  #knownCause(score: number, differences: Difference[]): Cause | undefined {
    const cause = this.#causes.get(score);
    const needed = differences.filter(({ name }) => cause?.needed.some((each) => each.name === name));
    return cause && needed.length === cause.needed.length ? { ...cause, needed } : undefined;
  }
}
