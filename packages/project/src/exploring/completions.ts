import type { Completion, CompletionRequest, RequestOptions, Session } from "@mcp-rollcall/core";
import { parametersOf } from "@mcp-rollcall/core/internal";
import { findNamed, promptAsTool } from "./requests.js";
import { findTemplate, templateVariables } from "./templates.js";

export interface TypedCompletion {
  /** A prompt's name, a URI template or a template's name. A prompt wins over a template of the same name. */
  subject: string;
  /** The argument or variable to complete. */
  name: string;
  /** The start of its value. */
  value?: string;
  /** The values of the others. */
  pairs?: [name: string, text: string][];
}

interface Completable {
  ref: CompletionRequest["ref"];
  parameters: { name: string }[];
}

async function findCompletable(session: Session, subject: string, options?: RequestOptions): Promise<Completable> {
  const prompts = await session.listPrompts(options);
  const isPrompt = prompts.some(({ name }) => name === subject);
  const templates = isPrompt ? [] : await session.listResourceTemplates(options);
  const uri = findTemplate(subject, templates)?.uriTemplate;
  if (uri !== undefined) return { ref: { type: "ref/resource", uri }, parameters: templateVariables(uri) };
  const candidates = [...prompts, ...templates.map(({ uriTemplate }) => ({ name: uriTemplate }))];
  const { name, inputSchema } = promptAsTool(findNamed(subject, candidates, "prompt or template"));
  return { ref: { type: "ref/prompt", name }, parameters: parametersOf(inputSchema) };
}

/** Checks the names against the server's definitions, and asks it for the values that an argument could have. */
export async function completeArgument(
  session: Session,
  { subject, name, value = "", pairs = [] }: TypedCompletion,
  options?: RequestOptions,
): Promise<Completion> {
  const { ref, parameters } = await findCompletable(session, subject, options);
  const noun = ref.type === "ref/prompt" ? "argument" : "variable";
  for (const given of [name, ...pairs.map(([other]) => other)]) findNamed(given, parameters, noun);
  const context = pairs.length > 0 ? { arguments: Object.fromEntries(pairs) } : undefined;
  return session.complete({ ref, argument: { name, value }, context }, options);
}
