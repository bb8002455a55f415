import { defineCommand } from "../command-line/command.js";
import { UsageError } from "../command-line/usage-error.js";
import { ARGUMENT_FLAGS, operandsOf, OUTPUT_FLAG, REQUEST_FLAGS, sendOne } from "../exploring/one-request.js";
import { interactive, withSession } from "../exploring/session.js";
import { performWatch } from "../exploring/watch-read.js";

export const command = defineCommand({
  operands: "URI|TEMPLATE [TARGET]",
  summary: "Read a resource",
  example: "mcp-rollcall read demo://resource/dynamic/text/1 mcp.json --server everything",
  flags: {
    arg: { ...ARGUMENT_FLAGS.arg, help: "Give one variable of the template; repeat a name for a list" },
    watch: { help: "Read it again after each update, until Ctrl-C" },
    ...OUTPUT_FLAG,
    ...REQUEST_FLAGS,
  },
  run(invocation) {
    const { flags, signal } = invocation;
    if (!flags.watch) return sendOne("read", invocation);
    if (flags.curl) throw new UsageError("--curl cannot be used with --watch");
    const { subject, targets } = operandsOf("read", invocation);
    const running = new AbortController();
    const over = AbortSignal.any([signal, running.signal]);
    const options = interactive(flags, () => running);
    const onTarget = { ...invocation, words: targets };
    return withSession(onTarget, options, (session) =>
      performWatch(session, { subject, pairs: flags.arg }, flags, over),
    );
  },
});
