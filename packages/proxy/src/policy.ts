// What may pass. Everything here is a pure function of a message, the policy and the latest tool list.
import { hasLockedInstructions, isLockedTool, type LockedServer } from "@mcp-rollcall/audit";
import type { JsonObject, Tool } from "@mcp-rollcall/core";
import { INVALID_PARAMS, isRecord, preview, stringifyJson, withRequiredFields } from "@mcp-rollcall/core/internal";
import { INVALID_REQUEST, isId, recordOf, type RpcError } from "./messages.js";

/** A server's record in a lockfile. */
export type Lock = Pick<LockedServer, "tools" | "instructions">;

export interface Policy {
  /** Whether a tool of this name may be offered. By default, any may. */
  allows?: (name: string) => boolean;
  /** Only what is recorded here, and unchanged, is offered. */
  lock?: Lock;
}

/** A way in which `lock` may have masked the secrets in what it recorded. */
export type Mask = <Value>(value: Value) => Value;
type Standing = "offered" | "left-out" | "added" | "changed";

/** What a policy makes of one tool list. */
export interface Offer {
  /** The tools that pass, as the server sent them. */
  tools: Map<string, JsonObject>;
  /** For every name that the server listed. */
  standings: Map<string, Standing>;
}

export const isRestrictive = ({ allows, lock }: Policy): boolean => allows !== undefined || lock !== undefined;

/** Judges each entry of a tool list. Of two that share a name the first is offered, and only if both pass. */
export function offerOf(entries: readonly unknown[], { allows, lock }: Policy, masks: readonly Mask[]): Offer {
  const records = new Map<string, Tool[]>();
  for (const record of lock?.tools ?? []) records.set(record.name, [...(records.get(record.name) ?? []), record]);

  function standingOf(entry: JsonObject, name: string): Standing {
    if (allows && !allows(name)) return "left-out";
    if (!lock) return "offered";
    const recorded = records.get(name);
    if (!recorded) return "added";
    // A lockfile holds integers beyond 2^53 rounded, as a listing does.
    const tool = withRequiredFields(JSON.parse(stringifyJson(entry)) as JsonObject, name);
    const isLocked = recorded.some((record) => masks.some((mask) => isLockedTool(record, tool, mask)));
    return isLocked ? "offered" : "changed";
  }

  const offer: Offer = { tools: new Map(), standings: new Map() };
  for (const entry of entries) {
    if (!isRecord(entry) || typeof entry.name !== "string" || entry.name === "") continue;
    const { name } = entry;
    const standing = standingOf(entry, name);
    if (standing !== "offered") offer.tools.delete(name);
    else if (offer.standings.has(name)) continue;
    else offer.tools.set(name, entry);
    offer.standings.set(name, standing);
  }
  return offer;
}

export function passesInstructions(instructions: string, { lock }: Policy, masks: readonly Mask[]): boolean {
  return !lock || masks.some((mask) => hasLockedInstructions(lock.instructions, instructions, mask));
}

/** Some servers ignore case, white space or punctuation in a key or a name. This is what is then left of it. */
function folded(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const MESSAGE_KEYS = ["jsonrpc", "id", "method", "params", "result", "error"];
const CALL_KEYS = ["name", "arguments", "_meta"];
const GUARDED_METHODS = ["tools/call", "tools/list", "initialize", "server/discover"];

/** A word that is none of the known ones, but that a lax server could take for one of them. */
function lookalikeAmong(words: readonly string[], known: readonly string[]): string | undefined {
  return words.find((word) => !known.includes(word) && known.some((each) => folded(each) === folded(word)));
}

/** Why a message from the host must not be passed on, whatever tool it may name. */
export function faultOfMessage(message: JsonObject, policy: Policy): RpcError | undefined {
  const { id, method, params } = message;
  const invalid = (reason: string): RpcError => ({ code: INVALID_REQUEST, message: reason });
  const isReply = method === undefined && ("result" in message || "error" in message);
  if (!isReply && typeof method !== "string") return invalid("A request needs a method, as a string");
  if (!isReply && id !== undefined && !isId(id)) return invalid("A request's id must be a string or a number");
  if (id === undefined && GUARDED_METHODS.includes(method as string)) return invalid(`${preview(method)} needs an id`);
  if (!isRestrictive(policy)) return undefined;

  const lookalike =
    lookalikeAmong(Object.keys(message), MESSAGE_KEYS) ??
    (isReply ? undefined : lookalikeAmong([method as string], GUARDED_METHODS)) ??
    (method === "tools/call" ? lookalikeAmong(Object.keys(recordOf(params)), CALL_KEYS) : undefined);
  return lookalike === undefined ? undefined : invalid(`${preview(lookalike)} is not spelt as the protocol has it`);
}

const WITHHELD: Record<Exclude<Standing, "offered">, string> = {
  "left-out": "is not allowed",
  added: "is withheld, since the lockfile does not record it",
  changed: "is withheld, since it differs from its record in the lockfile",
};

/** `unknown`: only a tool list can tell. */
export type Verdict = { kind: "pass" } | { kind: "unknown" } | { kind: "refuse"; error: RpcError };

const PASS: Verdict = { kind: "pass" };

function refusal(name: unknown, reason: string): Verdict {
  return { kind: "refuse", error: { code: INVALID_PARAMS, message: `The tool ${preview(name)} ${reason}` } };
}

/** Judges a call by what is known without asking the server. */
export function judgeCall(name: unknown, policy: Policy, offer: Offer | undefined): Verdict {
  if (!isRestrictive(policy)) return PASS;
  if (typeof name !== "string") return refusal(name, "has no name that is a string");
  const standing = offer?.standings.get(name);
  if (standing) return standing === "offered" ? PASS : refusal(name, WITHHELD[standing]);
  return policy.allows?.(name) === false ? refusal(name, WITHHELD["left-out"]) : { kind: "unknown" };
}

/** Judges a call by a list that was made for it. A name that the server does not list is left to it, if that is safe. */
export function judgeCallAfterListing(name: unknown, policy: Policy, offer: Offer): Verdict {
  const verdict = judgeCall(name, policy, offer);
  if (verdict.kind !== "unknown") return verdict;
  const spelling = folded(name as string);
  const mayReachHidden = [...offer.standings].some(
    ([listed, standing]) => standing !== "offered" && spelling.includes(folded(listed)),
  );
  return policy.lock || mayReachHidden ? refusal(name, "is not one that the server lists") : PASS;
}
