import { allOf, forEvery, forSome, not, select, wholeRange, type Ask, type Existence, type Facts } from "./formula.js";

export function arrayExists(facts: Facts, ask: Ask): Existence {
  const rules = select(facts, "items", true);
  const broken = select(facts, "items", false);
  const wanted = select(facts, "contains", true);
  const range = wholeRange(facts, select(facts, "unique", false).length > 0 ? 2 : 0);
  const min = Math.max(range.min, ...wanted.map(({ count }) => count), ...broken.map(({ from }) => from + 1));
  if (min > range.max) return "none";

  // The last place stands for all that follow the tuples.
  const last = Math.max(0, ...[...rules, ...broken].map(({ from, to }) => (to === Infinity ? from : to)));
  const places = Array.from({ length: last + 1 }, (_, index) => index).filter((index) => index < range.max);
  const filled = places.filter((index) => index < min);
  const rulesAt = (index: number) => [
    ...rules.filter(({ from, to }) => from <= index && index < to).map(({ schema }) => schema),
    ...broken.filter(({ from, to }) => from === index && to === index + 1).map(({ schema }) => not(schema)),
  ];
  const firstBlocked = places.length === 0 ? 0 : places.findIndex((index) => ask(rulesAt(index)) === "none");
  if (firstBlocked >= 0 && firstBlocked < min) return "none";
  const open = firstBlocked < 0 ? places : places.slice(0, firstBlocked);

  return allOf(
    forEvery(filled, (index) => ask(rulesAt(index))),
    forEvery(broken, ({ from, to, schema }) =>
      forSome(open.slice(from, to), (index) => ask([...rulesAt(index), not(schema)])),
    ),
    forEvery(wanted, ({ count, schema }) =>
      count > 0 ? forSome(open, (index) => ask([...rulesAt(index), schema])) : "some",
    ),
    forEvery(select(facts, "contains", false), ({ count, schema }) => {
      if (wanted.some((other) => other.count >= count && ask([other.schema, not(schema)]) === "none")) return "none";
      const sure = filled.filter((index) => ask([...rulesAt(index), not(schema)]) === "none");
      return sure.length + (sure.includes(last) ? min - last - 1 : 0) >= count ? "none" : "some";
    }),
  );
}
