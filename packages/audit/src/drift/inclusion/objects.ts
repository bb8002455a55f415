import { groupBy } from "../../canonical.js";
import { allOf, forEvery, forSome, kind, not, select, wholeRange } from "./formula.js";
import type { Ask, Existence, Facts, Formula } from "./formula.js";
import { matches } from "./scalars.js";

/** A rule for the properties that a schema does not name. */
type Wildcard = Formula & { is: "matching" | "others" };

const wildcardsOf = (facts: Facts, holds: boolean): Wildcard[] => [
  ...select(facts, "matching", holds),
  ...select(facts, "others", holds),
];

function covers(rule: Wildcard, name: string): boolean | undefined {
  if (rule.is === "matching") return matches(rule.pattern, name);
  const results = rule.patterns.map((pattern) => matches(pattern, name));
  if (rule.names.has(name) || results.includes(true)) return false;
  return results.includes(undefined) ? undefined : true;
}

/** Whether `rule` surely covers each unnamed property that `other` does. */
function coversSame(rule: Wildcard, other: Wildcard): boolean {
  if (rule.is === "matching") return other.is === "matching" && rule.pattern === other.pattern;
  return rule.patterns.every((pattern) => other.is === "others" && other.patterns.includes(pattern));
}

export function objectExists(facts: Facts, ask: Ask): Existence {
  const broken = select(facts, "property", false);
  const present = new Set([...select(facts, "has", true), ...broken].map(({ name }) => name));
  const absent = new Set(select(facts, "has", false).map(({ name }) => name));
  const declared = groupBy([...select(facts, "property", true), ...broken], ({ name }) => name);
  const wildcards = wildcardsOf(facts, true);
  const brokenWildcards = wildcardsOf(facts, false);
  const nameRules = [kind("string"), ...select(facts, "names", true).map(({ schema }) => schema)];
  const brokenNames = select(facts, "names", false);
  const { min, max } = wholeRange(
    facts,
    Math.max(present.size, brokenWildcards.length + brokenNames.length > 0 ? 1 : 0),
  );
  if (min > max || [...present].some((name) => absent.has(name))) return "none";

  const excepted = [...wildcards, ...brokenWildcards].flatMap((rule) => (rule.is === "others" ? [...rule.names] : []));
  const named = [...new Set([...present, ...declared.keys(), ...excepted])];
  const only = (name: string): Formula => ({ is: "among", values: new Set([name]) });
  const canHave = (name: string, ...more: Formula[]): Existence => {
    if (absent.has(name) || (nameRules.length > 1 && ask([...nameRules, only(name)]) === "none")) return "none";
    const own = (declared.get(name) ?? []).map((rule) => (facts.get(rule) ? rule.schema : not(rule.schema)));
    return ask([...own, ...wildcards.filter((rule) => covers(rule, name)).map(({ schema }) => schema), ...more]);
  };
  const isClosed = wildcards.some(
    (rule) => rule.is === "others" && !rule.patterns.length && ask([rule.schema]) === "none",
  );
  if (isClosed && min > present.size && named.filter((name) => canHave(name) !== "none").length < min) return "none";

  const canBreak = (rule: Wildcard): Existence => {
    const unnamed = ask([
      ...wildcards.filter((each) => coversSame(each, rule)).map(({ schema }) => schema),
      not(rule.schema),
    ]);
    const byName = forSome(named, (name) => (covers(rule, name) === false ? "none" : canHave(name, not(rule.schema))));
    return forSome([unnamed, byName], (each) => each);
  };
  const canBreakName = ({ schema }: { schema: Formula }): Existence =>
    isClosed
      ? forSome(named, (name) => ask([...nameRules, only(name), not(schema)]))
      : ask([...nameRules, not(schema)]);
  // A broken property is the likeliest conflict, and spares asking about the rest.
  if (forEvery(broken, ({ name }) => canHave(name)) === "none") return "none";
  const wildcardResult = allOf(forEvery(brokenWildcards, canBreak), forEvery(brokenNames, canBreakName));
  return wildcardResult === "none"
    ? "none"
    : allOf(
        wildcardResult,
        forEvery(present, (name) => canHave(name)),
      );
}
