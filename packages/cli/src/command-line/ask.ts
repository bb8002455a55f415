import type * as Clack from "@clack/prompts";
import { oneLine } from "../render/text.js";

/** Questions go to stderr, so that stdout stays the result. */
export const canAsk = (): boolean => Boolean(process.stderr.isTTY && process.stdin.isTTY);

async function ask<Value>(
  signal: AbortSignal,
  question: (clack: typeof Clack, common: Clack.CommonOptions) => Promise<Value | symbol>,
): Promise<Value> {
  const answer = await question(await import("@clack/prompts"), { output: process.stderr, signal });
  if (typeof answer !== "symbol") return answer;
  // In raw mode Ctrl-C is a key and no signal. It should end the command all the same.
  if (!signal.aborted) process.emit("SIGINT");
  throw signal.reason;
}

export function askYesOrNo(message: string, signal: AbortSignal, initialValue: boolean = false): Promise<boolean> {
  return ask<boolean>(signal, (clack, common) => clack.confirm({ ...common, message: oneLine(message), initialValue }));
}

export function askText(message: string, signal: AbortSignal, isSecret: boolean = false): Promise<string> {
  return ask<string>(signal, (clack, common) =>
    (isSecret ? clack.password : clack.text)({ ...common, message: oneLine(message) }),
  );
}

export function askChecklist(
  message: string,
  options: { value: string; label: string }[],
  initialValues: string[],
  signal: AbortSignal,
): Promise<string[]> {
  return ask<string[]>(signal, (clack, common) =>
    clack.multiselect({ ...common, message: oneLine(message), options, initialValues, required: false }),
  );
}
