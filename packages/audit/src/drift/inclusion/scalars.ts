import { forEvery, forSome, select, wholeRange, type Existence, type Facts, type Formula } from "./formula.js";

/** Runs a server's pattern only where it cannot backtrack for long. Gives nothing otherwise. */
export function matches(pattern: string, text: string): boolean | undefined {
  const choices = pattern.match(/[*+?{|]/g)?.length ?? 0;
  if (text.length > 40 || pattern.length > 200 || choices > 3 || /\)[*+{]/.test(pattern)) return undefined;
  try {
    return new RegExp(pattern, "u").test(text);
  } catch {
    return undefined;
  }
}

/** Validators round differently when they divide by a step such as 0.1, which binary cannot hold. */
const isExact = (step: number): boolean => step > 0 && Number.isSafeInteger(step * 1024);

function meets(value: unknown, formula: Formula): boolean | undefined {
  const size = typeof value === "string" ? Array.from(value).length : Number(value);
  if (formula.is === "among") return formula.values.has(value);
  if (formula.is === "atLeast") return size >= formula.limit;
  if (formula.is === "atMost") return size <= formula.limit;
  if (formula.is === "multiple") return isExact(formula.step) ? size % formula.step === 0 : undefined;
  return formula.is === "pattern" ? matches(formula.pattern, String(value)) : undefined;
}

function someCandidate(values: Iterable<unknown>, facts: Facts): Existence {
  return forSome(values, (value) =>
    forEvery(facts, ([formula, holds]) => {
      const result = meets(value, formula);
      if (result === undefined) return "maybe";
      return result === holds ? "some" : "none";
    }),
  );
}

export function stringExists(facts: Facts): Existence {
  const [listed] = select(facts, "among", true);
  if (listed) return someCandidate(listed.values, facts);
  const { min, max } = wholeRange(facts);
  if (min > max) return "none";
  if (max === 0) return someCandidate([""], facts);
  const isPatterned = select(facts, "pattern", true).length > 0;
  return isPatterned && select(facts, "pattern", false).length > 0 ? "maybe" : "some";
}

/** A range of whole numbers up to this size is tried number by number. */
const MAX_CANDIDATES = 256;

export function numberExists(facts: Facts): Existence {
  const [listed] = select(facts, "among", true);
  if (listed) return someCandidate(listed.values, facts);
  const low = Math.max(
    ...[...select(facts, "atLeast", true), ...select(facts, "atMost", false)].map((each) => each.limit),
  );
  const high = Math.min(
    ...[...select(facts, "atMost", true), ...select(facts, "atLeast", false)].map((each) => each.limit),
  );
  if (low >= high) return someCandidate([low], facts);
  const steps = select(facts, "multiple", true).map(({ step }) => step);
  const denied = select(facts, "multiple", false).map(({ step }) => step);
  const implies = (step: number, other: number) =>
    step === other || (isExact(step) && isExact(other) && step % other === 0);
  if (steps.some((step) => denied.some((other) => implies(step, other)))) return "none";
  const { min, max } = wholeRange(facts, -Infinity);
  if (steps.some(Number.isInteger) && [min, max].every(Number.isSafeInteger) && max - min < MAX_CANDIDATES) {
    return someCandidate(
      Array.from({ length: max - min + 1 }, (_, index) => min + index),
      facts,
    );
  }
  return steps.length > 0 && denied.length > 0 && ![...steps, ...denied].every(isExact) ? "maybe" : "some";
}
