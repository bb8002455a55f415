import type { Finding } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { fingerprint, ownValue } from "../canonical.js";

export type Sides = Pick<Finding, "before" | "after">;

/** A side that does not exist gets no key. */
export function sidesOf(before: unknown, after: unknown): Sides {
  return { ...(before !== undefined && { before }), ...(after !== undefined && { after }) };
}

const member = (value: unknown, key: string): unknown => (isRecord(value) ? ownValue(value, key) : undefined);

/**
 * The innermost values along a JSON Pointer that differ. A list is taken whole, because an index may name
 * unrelated items on the two sides.
 */
export function sidesAt(before: unknown, after: unknown, pointer: string): Sides {
  const trail = [sidesOf(before, after)];
  let sides = sidesOf(before, after);
  for (const token of pointer.split("/").slice(1)) {
    if (!isRecord(sides.before) || !isRecord(sides.after)) break;
    const key = token.replaceAll("~1", "/").replaceAll("~0", "~");
    sides = sidesOf(member(sides.before, key), member(sides.after, key));
    trail.unshift(sides);
  }
  return trail.find((each) => fingerprint(each.before) !== fingerprint(each.after)) ?? sides;
}
