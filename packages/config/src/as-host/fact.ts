/** How a claim is known: by running the host, or from its source, its docs or an issue thread. */
export type Evidence = "run" | "source" | "docs" | "issue";

/** One sentence for the manual's table of hosts. Code is in backticks. */
export type Claim = [text: string, evidence: Evidence];

/** Something that a host is known to do. Where a host has no fact on a topic, that topic is not known. */
export interface Fact<Value> {
  /** What the program acts on. */
  value: Value;
  claims: Claim[];
  /** The claims leave `value` partly open, so what follows from it is a warning and never a verdict. */
  isApproximate?: true;
}

export function fact<Value>(value: Value, ...claims: [Claim, ...Claim[]]): Fact<Value> {
  return { value, claims };
}

export function approximate<Value>(value: Value, ...claims: [Claim, ...Claim[]]): Fact<Value> {
  return { value, claims, isApproximate: true };
}

/** The heading of each topic, in the order of the manual. */
export type Topics<Facts> = Record<keyof Facts, string>;
