import { join } from "node:path";
import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { Places, TimeoutKey } from "./dialect.js";

export const TIMEOUT_IN_MILLISECONDS: TimeoutKey[] = [{ key: "timeout", unit: 1 }];
export const TIMEOUT_IN_SECONDS: TimeoutKey[] = [{ key: "timeout", unit: 1000 }];

export const vsCodeUserPath = ({ appData }: Places, ...rest: string[]): string =>
  join(appData, "Code", "User", ...rest);

/** The strings in a list. Anything that is not a list has none. */
export const stringsOf = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((each) => typeof each === "string") : [];

export const recordOf = (value: unknown): JsonObject => (isRecord(value) ? value : {});

/** Indexes a part of a file once, so that thousands of entries can each look into it. */
export function indexOnce<Index>(build: (part: unknown) => Index): (part: unknown) => Index {
  const indexes = new WeakMap<object, Index>();
  return (part) => {
    if (typeof part !== "object" || part === null) return build(part);
    const index = indexes.get(part) ?? build(part);
    indexes.set(part, index);
    return index;
  };
}

export const stringSetOf: (list: unknown) => Set<string> = indexOnce((list) => new Set(stringsOf(list)));

export function turnOff(entry: ServerEntry, reason: string): void {
  entry.enabled = false;
  entry.disabledReason = reason;
}

export function addToList(entry: ServerEntry, list: "deny" | "autoApprove", names: readonly string[] = []): void {
  if (names.length > 0) entry[list] = [...new Set([...(entry[list] ?? []), ...names])];
}

/** The advice for a host whose tools are chosen in its own window, not in a file. */
export function adviseToolPicker(where: string): (server: string, allowed: string[]) => string {
  return (server, allowed) => `In ${where}, keep only these tools of ${server} on:\n${allowed.join("\n")}`;
}
