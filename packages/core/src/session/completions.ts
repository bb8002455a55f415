import { RollcallError } from "../errors.js";
import { isRecord, type JsonObject, preview } from "../json.js";

export interface CompletionRequest {
  /** A prompt by its name, or a resource template by its URI template. */
  ref: { type: "ref/prompt"; name: string } | { type: "ref/resource"; uri: string };
  /** The argument or variable, with what has been typed of its value. */
  argument: { name: string; value: string };
  /** The values that the other arguments already have. */
  context?: { arguments: Record<string, string> };
}

export interface Completion {
  values: string[];
  /** How many values match in all, if the server says so. */
  total?: number;
  hasMore?: boolean;
}

export function completionOf({ completion }: JsonObject): Completion {
  const { values, total, hasMore } = isRecord(completion) ? completion : {};
  if (!Array.isArray(values) || !values.every((value) => typeof value === "string")) {
    throw new RollcallError("protocol-error", `The completion has no list of strings: ${preview(completion)}`);
  }
  return { values, ...(typeof total === "number" && { total }), ...(typeof hasMore === "boolean" && { hasMore }) };
}
