import type { JsonObject } from "../json.js";
import { parametersOf } from "../listing/parameters.js";
import type { Answer } from "./channel.js";
import { METHOD_NOT_FOUND } from "./revisions.js";

export interface Root {
  uri: string;
  name?: string;
}

export interface ElicitResult {
  action: "accept" | "decline" | "cancel";
  content?: JsonObject;
}

export interface Responders {
  capabilities: JsonObject;
  roots?: readonly Root[];
  onElicit?: (params: JsonObject) => ElicitResult | Promise<ElicitResult>;
  onSample?: (params: JsonObject) => JsonObject | Promise<JsonObject>;
}

/** Every request gets an answer, since a server may hold its own reply back until then. */
export async function answerServer(method: string, params: JsonObject, responders: Responders): Promise<Answer> {
  const { capabilities, roots = [], onElicit, onSample } = responders;
  if (method === "ping") return { result: {} };
  if (method === "roots/list" && capabilities.roots) return { result: { roots } };
  if (method === "elicitation/create" && capabilities.elicitation) {
    return { result: withDefaults((await onElicit?.(params)) ?? { action: "decline" }, params) };
  }
  if (method === "sampling/createMessage" && capabilities.sampling) {
    return onSample ? { result: await onSample(params) } : { error: { code: -1, message: "This client has no model" } };
  }
  return { error: { code: METHOD_NOT_FOUND, message: "Method not found" } };
}

/** A field of a form that was left alone has its default. */
function withDefaults({ action, content }: ElicitResult, { requestedSchema }: JsonObject): JsonObject {
  if (action !== "accept" || requestedSchema === undefined) return { action };
  const defaults = parametersOf(requestedSchema).flatMap(({ name, schema }): [string, unknown][] =>
    schema.default === undefined ? [] : [[name, schema.default]],
  );
  return { action, content: { ...Object.fromEntries(defaults), ...content } };
}
