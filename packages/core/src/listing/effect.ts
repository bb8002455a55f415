import type { Tool } from "../definitions.js";
import { isRecord } from "../json.js";

/** What a tool says of its own effects. It is the server's claim, not a guarantee. */
export function effectOf({ annotations }: Tool): "read-only" | "destructive" | undefined {
  if (!isRecord(annotations)) return undefined;
  if (annotations.readOnlyHint === true) return "read-only";
  return annotations.destructiveHint === true ? "destructive" : undefined;
}
