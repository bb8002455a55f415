import {
  ArgumentError,
  argumentsFor,
  type JsonObject,
  type RequestOptions,
  type Session,
  type Tool,
} from "@mcp-rollcall/core";
import { nearest } from "@mcp-rollcall/core/internal";
import { UsageError } from "../command-line/usage-error.js";
import { promptAsTool } from "../render/others.js";
import { signatureOf } from "../render/tools.js";

export type Verb = "call" | "read" | "prompt" | "request";

/** What the user typed. */
export interface Wish {
  verb: Verb;
  /** The tool, URI, prompt or method. */
  subject: string;
  pairs?: [string, string][];
  json?: JsonObject;
}

/** A near name is suggested and never run. */
export function findNamed(name: string, items: Tool[], noun: string): Tool {
  const found = items.find((item) => item.name === name);
  if (found) return found;
  const names = items.map((item) => item.name);
  const near = nearest(name, names);
  const all =
    names.length > 0
      ? `There are: ${names.slice(0, 40).join(", ")}${names.length > 40 ? ", …" : "."}`
      : `The server has no ${noun}s.`;
  throw new UsageError(`There is no ${noun} named ${name}`, near ? `Did you mean ${near}?` : all);
}

/** Checks a wish against the server's own definitions, and gives the request that fulfils it. */
export async function requestFor(
  session: Session,
  wish: Wish,
  options?: RequestOptions,
): Promise<[method: string, params: JsonObject | undefined]> {
  const { verb, subject, pairs = [], json } = wish;
  if (pairs.length > 0 && (verb === "request" || verb === "read")) throw new UsageError(`${verb} takes no NAME=VALUE`);
  if (verb === "request") return [subject, json];
  if (verb === "read") return ["resources/read", { uri: subject }];
  const isCall = verb === "call";
  const definitions = isCall
    ? await session.listTools(options)
    : (await session.listPrompts(options)).map(promptAsTool);
  const definition = findNamed(subject, definitions, isCall ? "tool" : "prompt");
  const schema = isCall ? definition.inputSchema : { ...definition.inputSchema, additionalProperties: false };
  try {
    return [isCall ? "tools/call" : "prompts/get", { name: subject, arguments: argumentsFor(schema, pairs, json) }];
  } catch (error) {
    if (error instanceof ArgumentError) error.hint = [error.hint ?? [], signatureOf(definition)].flat().join(" ");
    throw error;
  }
}
