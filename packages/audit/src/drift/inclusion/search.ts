import { arrayExists } from "./arrays.js";
import { compilerFor, type Share } from "./compile.js";
import { allOf, forSome, KINDS, not, type Existence, type Facts, type Formula, type Kind } from "./formula.js";
import { objectExists } from "./objects.js";
import { numberExists, stringExists } from "./scalars.js";

/** Only `yes` is a proof. */
export type Verdict = "yes" | "no" | "unknown";

/** The work that one pair of schemas may take. Past it every answer is `unknown`. */
const MAX_STEPS = 1_000_000;
const MAX_DEPTH = 300;

interface Claim {
  formula: Formula;
  holds: boolean;
}

/** A choice of ways to fail a formula. */
const isDenial = (choice: Claim[]): boolean => choice[0]?.holds === false;

/** Looks for a value that meets some formulas: kind by kind, and alternative by alternative. */
class Search {
  private steps = 0;
  private depth = 0;
  private readonly ids = new Map<Formula, number>();
  private assumptions = 0;
  private readonly answers = new Map<string, Existence>();
  private readonly underWay = new Set<string>();

  exists = (formulas: Formula[]): Existence => {
    const key = [...new Set(formulas.map((each) => this.idOf(each)))].sort().join();
    // Values are finite, so the smallest answer to a question does not hold another answer to it.
    if (this.underWay.has(key)) {
      this.assumptions += 1;
      return "none";
    }
    const answer = this.answers.get(key);
    if (answer) return answer;
    const assumptionsBefore = this.assumptions;
    this.underWay.add(key);
    const claims = formulas.map((formula) => ({ formula, holds: true }));
    const result = forSome(KINDS, (kind) => this.explore(kind, [...claims], [], new Map()));
    this.underWay.delete(key);
    if (result !== "none" || this.assumptions === assumptionsBefore) this.answers.set(key, result);
    return result;
  };

  private idOf(formula: Formula): string {
    if (formula.is === "not") return `!${this.idOf(formula.part)}`;
    if (!this.ids.has(formula)) this.ids.set(formula, this.ids.size);
    return String(this.ids.get(formula));
  }

  private explore(kind: Kind, claims: Claim[], choices: Claim[][], known: Facts, looksAhead = true): Existence {
    this.steps += 1 + known.size / 8;
    if (this.steps > MAX_STEPS || this.depth > MAX_DEPTH) return "maybe";
    const facts = new Map(known);
    const open = [...choices];
    if (!this.assume(kind, claims, open, facts)) return "none";
    const [choice, ...rest] = open.sort((a, b) => Number(isDenial(a)) - Number(isDenial(b)) || a.length - b.length);
    this.depth += 1;
    let result: Existence = "none";
    // Checking before several choices keeps their combinations few.
    if (!choice) result = this.check(kind, facts);
    else if (rest.length === 0 || this.check(kind, facts) !== "none") {
      // Once the value's own branches are chosen, one choice alone often fails, whatever the others are.
      const isLookingAhead = looksAhead && isDenial(choice);
      const failsAlone = (other: Claim[]) => other.every((claim) => this.explore(kind, [claim], [], facts) === "none");
      if (!isLookingAhead || !rest.some(failsAlone)) {
        result = forSome(choice, (claim) => this.explore(kind, [claim], rest, facts, looksAhead && !isLookingAhead));
      }
    }
    this.depth -= 1;
    return result;
  }

  /** Adds what follows from the claims to `facts`, and their alternatives to `open`. False on a contradiction. */
  private assume(kind: Kind, claims: Claim[], open: Claim[][], facts: Facts): boolean {
    for (const { formula, holds } of claims) {
      this.steps += 1;
      if (facts.get(formula) === holds) continue;
      if (facts.has(formula) || byKind(formula, kind) === !holds) return false;
      facts.set(formula, holds);
      if (formula.is === "not") claims.push({ formula: formula.part, holds: !holds });
      if (formula.is === "ref") claims.push({ formula: formula.target(), holds });
      if ((formula.is !== "all" && formula.is !== "any") || byKind(formula, kind) === holds) continue;
      const undecided = formula.parts.filter((part) => byKind(part, kind) === undefined);
      const parts = undecided.map((part) => ({ formula: part, holds }));
      if ((formula.is === "all") === holds || parts.length === 1) claims.push(...parts);
      else open.push(parts);
    }
    return true;
  }

  private check(kind: Kind, known: Facts): Existence {
    const facts = new Map([...known].filter(([{ is }]) => !STRUCTURAL.has(is)));
    const doubt = [...facts].some(([{ is }, holds]) => is === "opaque" && !holds) ? "maybe" : "some";
    for (const formula of facts.keys()) {
      if (formula.is === "among") this.steps += formula.values.size / 8;
    }
    if (kind === "number") return allOf(doubt, numberExists(facts));
    if (kind === "string") return allOf(doubt, stringExists(facts));
    if (kind === "array") return allOf(doubt, arrayExists(facts, this.exists));
    return kind === "object" ? allOf(doubt, objectExists(facts, this.exists)) : doubt;
  }
}

const STRUCTURAL = new Set(["all", "any", "not", "ref", "kind"]);

/** The truth of a formula, where the kind of the value settles it. */
function byKind(formula: Formula, kind: Kind): boolean | undefined {
  if (formula.is === "kind") return formula.kind === kind;
  if (formula.is === "not") {
    const inner = byKind(formula.part, kind);
    return inner === undefined ? undefined : !inner;
  }
  if (formula.is !== "all" && formula.is !== "any") return undefined;
  const decisive = formula.is === "any";
  const results = formula.parts.map((part) => byKind(part, kind));
  if (results.includes(decisive)) return decisive;
  return results.includes(undefined) ? undefined : !decisive;
}

const VERDICTS = { none: "yes", some: "no", maybe: "unknown" } as const;

/** Gives a test of whether `wide`, a part of `wideRoot`, accepts all that `narrow`, a part of `narrowRoot`, does. */
export function inclusionTest(narrowRoot: unknown, wideRoot: unknown): (narrow: unknown, wide: unknown) => Verdict {
  const shared = new Map<string, Formula>();
  const share: Share = (key, make) => {
    const formula = shared.get(key) ?? make();
    shared.set(key, formula);
    return formula;
  };
  const compileNarrow = compilerFor(narrowRoot, share);
  const compileWide = compilerFor(wideRoot, share);
  const search = new Search();
  let hasFailed = false;
  return (narrow, wide) => {
    try {
      return hasFailed ? "unknown" : VERDICTS[search.exists([compileNarrow(narrow), not(compileWide(wide))])];
    } catch (error) {
      // A malformed reference, or a schema too large for the stack. The search is left half done.
      if (!(error instanceof URIError || error instanceof RangeError)) throw error;
      hasFailed = true;
      return "unknown";
    }
  };
}
