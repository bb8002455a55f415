import type { ElicitResult, JsonObject } from "@mcp-rollcall/core";
import {
  coerceValue,
  isRecord,
  messageOf,
  type Parameter,
  parametersOf,
  preview,
  textOf,
} from "@mcp-rollcall/core/internal";
import { askText, askYesOrNo, canAsk } from "../command-line/ask.js";
import { printLines, stderr } from "../render/terminal.js";
import { oneLine } from "../render/text.js";

function questionFor({ name, isRequired, schema, type }: Parameter): string {
  let remark = isRequired ? "" : ", optional";
  if (schema.default !== undefined) remark = `, default ${preview(schema.default)}`;
  return `${textOf(schema.title) || name} (${type}${remark}) ${textOf(schema.description)}`;
}

const yesOrNoAsJson = (text: string): string => text.replace(/^y(?:es)?$/i, "true").replace(/^no?$/i, "false");

/** Asks until the answer fits. It gives `undefined` for a field that may be left empty, and was. */
async function askField(parameter: Parameter, form: JsonObject, signal: AbortSignal): Promise<unknown> {
  const { isRequired, schema, type } = parameter;
  for (;;) {
    const text = await askText(questionFor(parameter), signal);
    if (!text && (!isRequired || schema.default !== undefined)) return undefined;
    try {
      const value = coerceValue(type === "boolean" ? yesOrNoAsJson(text) : text, parameter, form);
      if (text && (!Array.isArray(schema.enum) || schema.enum.includes(value))) return value;
    } catch (error) {
      printLines([stderr.red(oneLine(messageOf(error)))], stderr);
    }
  }
}

async function askAll({ message, url, requestedSchema }: JsonObject, signal: AbortSignal): Promise<ElicitResult> {
  const remark = canAsk() ? "The server asks:" : "Declined, since there is no terminal to ask at:";
  printLines([`${stderr.yellow(remark)} ${oneLine(`${textOf(message)} ${textOf(url)}`)}`.trimEnd()], stderr);
  const question = url ? "Will you open this address?" : "Will you answer?";
  if (!canAsk() || !(await askYesOrNo(question, signal, !url))) return { action: "decline" };

  const form = isRecord(requestedSchema) ? requestedSchema : {};
  const answers: [string, unknown][] = [];
  for (const parameter of parametersOf(form)) answers.push([parameter.name, await askField(parameter, form, signal)]);
  return { action: "accept", content: Object.fromEntries(answers.filter(([, value]) => value !== undefined)) };
}

let previousQuestion: Promise<unknown> = Promise.resolve();

/** Puts a server's question to the user, one at a time. An address is shown and never opened. */
export function elicit(params: JsonObject, signal: AbortSignal): Promise<ElicitResult> {
  const answer = previousQuestion.then(() => askAll(params, signal)).catch((): ElicitResult => ({ action: "cancel" }));
  previousQuestion = answer;
  return answer;
}
