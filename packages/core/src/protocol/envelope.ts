import { isRecord, type JsonObject } from "../json.js";

export type Envelope =
  | { kind: "noise" }
  | { kind: "notification"; method: string; params: JsonObject }
  | { kind: "request"; id: string | number; method: string; params: JsonObject }
  | { kind: "reply"; id: unknown; result: unknown; error: unknown; oddity: string | undefined };

/** Only clients send these, so seeing one means that the server echoes its input. */
const CLIENT_ONLY = /^(?:initialize|server\/discover|notifications\/initialized|(?:tools|prompts|resources)\/.*)$/;
const REPLY_MEMBERS = new Set(["id", "result", "error"]);

/** Tells what a server's message is, as leniently as can be done without mistaking a log line for one. */
export function readEnvelope(message: unknown): Envelope {
  if (!isRecord(message)) return { kind: "noise" };
  const { jsonrpc, id, method, result } = message;
  const error = message.error ?? undefined;

  if (result !== undefined || error !== undefined) {
    const isBare =
      id !== undefined &&
      typeof (error ?? result) === "object" &&
      Object.keys(message).every((key) => REPLY_MEMBERS.has(key));
    if (jsonrpc === undefined && !isBare) return { kind: "noise" };
    return { kind: "reply", id, result, error, oddity: oddityOf(message) };
  }
  if (typeof method !== "string") {
    const isEmptyReply = jsonrpc !== undefined && id !== undefined && id !== null;
    return isEmptyReply ? { kind: "reply", id, result, error, oddity: undefined } : { kind: "noise" };
  }
  if (CLIENT_ONLY.test(method) || (jsonrpc === undefined && !/^(?:ping$|[a-z]+\/[a-z])/.test(method))) {
    return { kind: "noise" };
  }
  const params = isRecord(message.params) ? message.params : {};
  if (typeof id === "string" || typeof id === "number") return { kind: "request", id, method, params };
  if (typeof id === "bigint") return { kind: "request", id: Number(id), method, params };
  return { kind: "notification", method, params };
}

function oddityOf(reply: JsonObject): string | undefined {
  if (reply.jsonrpc !== "2.0") return 'A reply lacks "jsonrpc": "2.0". Strict clients drop it.';
  if (typeof reply.id === "string") return "A numeric request id came back as a string. Echo ids unchanged.";
  if (reply.result !== undefined && reply.error !== undefined) {
    return 'A reply has both "result" and "error". Leave out the one that does not apply, even if it is null.';
  }
  return undefined;
}
