export const KINDS = ["null", "true", "false", "number", "string", "array", "object"] as const;
export type Kind = (typeof KINDS)[number];

/** A statement about a JSON value. All below `kind` are only asked of the kinds that they fit. */
export type Formula =
  | { is: "all" | "any"; parts: Formula[] }
  | { is: "not"; part: Formula }
  | { is: "ref"; target: () => Formula }
  | { is: "kind"; kind: Kind }
  | { is: "among"; values: Set<unknown> }
  /** Bounds a number, or the size of a string, array or object. */
  | { is: "atLeast" | "atMost"; limit: number }
  | { is: "multiple"; step: number }
  | { is: "pattern"; pattern: string }
  | { is: "unique" }
  | { is: "items"; from: number; to: number; schema: Formula }
  | { is: "contains"; count: number; schema: Formula }
  | { is: "has"; name: string }
  | { is: "property"; name: string; schema: Formula }
  | { is: "matching"; pattern: string; schema: Formula }
  | { is: "others"; names: Set<string>; patterns: string[]; schema: Formula }
  | { is: "names"; schema: Formula }
  /** Not understood. It is only known to contradict its own denial. */
  | { is: "opaque" };

export const all = (...parts: Formula[]): Formula => ({ is: "all", parts });
export const any = (...parts: Formula[]): Formula => ({ is: "any", parts });
export const not = (part: Formula): Formula => ({ is: "not", part });
export const kind = (name: Kind): Formula => ({ is: "kind", kind: name });

/** The formulas that a value must meet (true) or fail (false). */
export type Facts = Map<Formula, boolean>;

/** Whether a value exists. Only `none` is a proof: `some` means that no conflict was found in what is understood. */
export type Existence = "none" | "maybe" | "some";

/** Asks whether a value inside an array or object can meet all the formulas. */
export type Ask = (formulas: Formula[]) => Existence;

export function select<Name extends Formula["is"]>(facts: Facts, is: Name, holds: boolean): (Formula & { is: Name })[] {
  const isWanted = (each: Formula): each is Formula & { is: Name } => each.is === is && facts.get(each) === holds;
  return [...facts.keys()].filter(isWanted);
}

function combine<Item>(
  decisive: Existence,
  neutral: Existence,
  items: Iterable<Item>,
  test: (item: Item) => Existence,
) {
  let result = neutral;
  for (const item of items) {
    const found = test(item);
    if (found === decisive) return found;
    if (found === "maybe") result = found;
  }
  return result;
}

export const forSome = <Item>(items: Iterable<Item>, test: (item: Item) => Existence): Existence =>
  combine("some", "none", items, test);
export const forEvery = <Item>(items: Iterable<Item>, test: (item: Item) => Existence): Existence =>
  combine("none", "some", items, test);
export const allOf = (...results: Existence[]): Existence => forEvery(results, (each) => each);

/** The least and greatest whole number, from `floor` up, that the bounds allow. */
export function wholeRange(facts: Facts, floor = 0): { min: number; max: number } {
  const limits = (is: "atLeast" | "atMost", holds: boolean) => select(facts, is, holds).map(({ limit }) => limit);
  return {
    min: Math.max(
      floor,
      ...limits("atLeast", true).map(Math.ceil),
      ...limits("atMost", false).map((n) => Math.floor(n) + 1),
    ),
    max: Math.min(...limits("atMost", true).map(Math.floor), ...limits("atLeast", false).map((n) => Math.ceil(n) - 1)),
  };
}
