import { RollcallError } from "../errors.js";
import { isRecord, preview } from "../json.js";

/** A result of a type that we do not know may mean anything. One with no type is complete. */
export function checkResultType(method: string, result: unknown): void {
  const type = (isRecord(result) ? result.resultType : undefined) ?? "complete";
  if (type === "complete" || type === "input_required" || (type === "task" && method === "tools/call")) return;
  throw new RollcallError("protocol-error", `The result of ${method} has the unknown resultType ${preview(type)}`, {
    hint: "The server may be using an extension that was not agreed on.",
  });
}
