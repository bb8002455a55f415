// Whether what a server sent is what its lockfile records. A record has masks where the server's text has credentials.
import type { Tool } from "@mcp-rollcall/core";
import { fingerprint } from "../canonical.js";
import { alignMasks, toolWithoutCredentials, withoutCredentials } from "../credentials.js";

/** Masks the secrets of the server's entry, as a listing does. */
type Mask = <Value>(value: Value) => Value;

/** A server can have any text masked, as by setting it as a cookie, so its masked text must match the record exactly. */
function isSame<Value>(record: Value, sent: Value, masked: () => Value): boolean {
  return fingerprint(alignMasks(record, sent)) === fingerprint(sent) || fingerprint(record) === fingerprint(masked());
}

/** Whether an unmasked tool is the one that was recorded. */
export function isLockedTool(record: Tool, tool: Tool, mask: Mask): boolean {
  const masked = (): Tool => toolWithoutCredentials({ ...mask(tool), name: tool.name });
  return isSame(toolWithoutCredentials(record), toolWithoutCredentials(tool), masked);
}

/** Whether unmasked instructions are those that were recorded. */
export function hasLockedInstructions(record: string | undefined, instructions: string, mask: Mask): boolean {
  const masked = (): string => withoutCredentials(mask(instructions));
  return isSame(withoutCredentials(record ?? ""), withoutCredentials(instructions), masked);
}
