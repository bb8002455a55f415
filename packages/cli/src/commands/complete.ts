import { defineCommand } from "../command-line/command.js";
import { JSON_FLAG } from "../command-line/flags.js";
import { UsageError } from "../command-line/usage-error.js";
import { argumentOf, performComplete } from "../exploring/completions.js";
import { ARGUMENT_FLAGS } from "../exploring/one-request.js";
import { interactive, SESSION_FLAGS, withSession } from "../exploring/session.js";

export const command = defineCommand({
  operands: "PROMPT|TEMPLATE NAME[=START] [TARGET]",
  summary: "Ask for the values of a prompt's argument or a template's variable",
  example: "mcp-rollcall complete completable-prompt department=E mcp.json --server everything",
  flags: { arg: { ...ARGUMENT_FLAGS.arg, help: "Give the value of another argument" }, ...JSON_FLAG, ...SESSION_FLAGS },
  run(invocation) {
    const { flags, signal } = invocation;
    const [subject, argument, ...targets] = invocation.words;
    if (subject === undefined || argument === undefined || targets.length > 1) {
      const message = "complete takes a prompt or a template, the name of an argument, and one target";
      throw new UsageError(message, "See mcp-rollcall complete --help.");
    }
    const typed = { subject, ...argumentOf(argument), pairs: flags.arg };
    const running = new AbortController();
    const over = AbortSignal.any([signal, running.signal]);
    const options = interactive(flags, () => running);
    const onTarget = { ...invocation, words: targets };
    return withSession(onTarget, options, (session) => performComplete(session, typed, flags, over));
  },
});
