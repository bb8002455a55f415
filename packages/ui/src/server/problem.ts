import { isRecord, messageOf } from "@mcp-rollcall/core/internal";
import type { Problem } from "../protocol.js";

export function problemOf(error: unknown): Problem {
  const detail = (key: string): string | undefined =>
    isRecord(error) && typeof error[key] === "string" ? error[key] : undefined;
  return { message: messageOf(error), hint: detail("hint"), output: detail("output") };
}

/** For a backend that lacks an optional member. */
export function notOffered(feature: string): Error {
  return new Error(`The program that started this page does not offer ${feature}`);
}
