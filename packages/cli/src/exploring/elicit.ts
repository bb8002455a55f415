import type { ElicitResult, JsonObject } from "@mcp-rollcall/core";
import { coerceValue, isRecord, messageOf, type Parameter, parametersOf, preview } from "@mcp-rollcall/core/internal";
import { askText, askYesOrNo, canAsk } from "../command-line/ask.js";
import { printLines, stderr } from "../render/terminal.js";
import { oneLine } from "../render/text.js";

const textOf = (value: unknown): string => (typeof value === "string" ? oneLine(value) : "");

async function askField(parameter: Parameter, form: JsonObject, signal: AbortSignal): Promise<unknown> {
  const { name, isRequired, schema, type } = parameter;
  const fallback =
    schema.default === undefined ? (isRequired ? "" : ", optional") : `, default ${preview(schema.default)}`;
  for (;;) {
    const text = await askText(
      `${textOf(schema.title) || name} (${type}${fallback}) ${textOf(schema.description)}`,
      signal,
    );
    if (!text && fallback) return undefined;
    try {
      const value = coerceValue(
        type === "boolean" ? text.replace(/^y(?:es)?$/i, "true").replace(/^no?$/i, "false") : text,
        parameter,
        form,
      );
      if (text && (!Array.isArray(schema.enum) || schema.enum.includes(value))) return value;
    } catch (error) {
      printLines([stderr.red(oneLine(messageOf(error)))], stderr);
    }
  }
}

async function askAll({ message, url, requestedSchema }: JsonObject, signal: AbortSignal): Promise<ElicitResult> {
  const isAsking = canAsk();
  const remark = isAsking ? "The server asks:" : "Declined, since there is no terminal to ask at:";
  printLines([`${stderr.yellow(remark)} ${textOf(message)} ${textOf(url)}`.trimEnd()], stderr);
  if (!isAsking || !(await askYesOrNo(url ? "Will you open this address?" : "Will you answer?", signal, !url)))
    return { action: "decline" };
  const form = isRecord(requestedSchema) ? requestedSchema : {};
  const content: [string, unknown][] = [];
  for (const parameter of parametersOf(form)) content.push([parameter.name, await askField(parameter, form, signal)]);
  return { action: "accept", content: Object.fromEntries(content.filter(([, value]) => value !== undefined)) };
}

let turn: Promise<unknown> = Promise.resolve();

/** Puts a server's question to the user, one at a time. An address is shown and never opened. */
export function elicit(params: JsonObject, signal: AbortSignal): Promise<ElicitResult> {
  const answer = turn.then(() => askAll(params, signal)).catch((): ElicitResult => ({ action: "cancel" }));
  turn = answer;
  return answer;
}
