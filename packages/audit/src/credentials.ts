// A listing masks the credentials that its environment holds. What is locked and compared must not depend on that.
import type { Tool } from "@mcp-rollcall/core";
import { CREDENTIAL, isRecord, isWordLike, looksGenerated, mapTexts, MASK } from "@mcp-rollcall/core/internal";
import { ownValue } from "./canonical.js";

/** Masks every credential of a well-known shape, whether or not this machine has it. */
export function withoutCredentials<Value>(value: Value): Value {
  return mapTexts(value, (text) => text.replace(CREDENTIAL, MASK));
}

export const toolWithoutCredentials = (tool: Tool): Tool => ({ ...withoutCredentials(tool), name: tool.name });

/** Whether `masked` is `plain` with a mask in place of some runs without spaces, each of which passes `isSecret`. */
function isMaskedCopy(masked: string, plain: string, isSecret: (text: string) => boolean): boolean {
  const [first = "", ...pieces] = masked.split(MASK);
  if (pieces.length === 0 || !plain.startsWith(first)) return false;
  let at = first.length;
  for (const [index, piece] of pieces.entries()) {
    const next = index === pieces.length - 1 ? plain.length - piece.length : plain.indexOf(piece, at + 1);
    const hidden = plain.slice(at, next);
    if (next <= at || !plain.startsWith(piece, next) || /\s/.test(hidden)) return false;
    const isPassword = plain[at - 1] === ":" && piece.startsWith("@");
    if (hidden !== MASK && !isPassword && !isSecret(hidden)) return false;
    at = next + piece.length;
  }
  return true;
}

/**
 * `old`, with each text taken from `next` where the two differ only in that one side masks a secret.
 * A server could write into a mask of the old side, so only what looks like a key may take its place.
 */
export function alignMasks<Value>(old: Value, next: unknown): Value {
  if (typeof old === "string" && typeof next === "string") {
    const isSame = isMaskedCopy(next, old, (text) => !isWordLike(text)) || isMaskedCopy(old, next, looksLikeKey);
    return isSame ? (next as Value) : old;
  }
  if (Array.isArray(old) && Array.isArray(next))
    return old.map((item: unknown, at) => alignMasks(item, next[at])) as Value;
  if (!isRecord(old) || !isRecord(next)) return old;
  const members = Object.entries(old).map(([key, item]) => [key, alignMasks(item, ownValue(next, key))]);
  return Object.fromEntries(members) as Value;
}

const looksLikeKey = (text: string): boolean => looksGenerated(text) && !text.includes(".");
