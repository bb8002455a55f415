import { isRollcallError } from "@mcp-rollcall/core";
import { isRecord, messageOf } from "@mcp-rollcall/core/internal";
import { printError } from "../render/failure.js";
import type { Controls } from "./command.js";

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };
const EXIT_GRACE_MS = 200;

/** Node leaves by itself once nothing runs, which lets a token renewal finish saving. These are the exceptions. */
function exitWhenDone(signal: AbortSignal, hasPlugins: boolean): void {
  const afterGrace = (action: () => void): void => {
    setTimeout(action, EXIT_GRACE_MS).unref();
  };
  // Taking the heap apart first would only cost time.
  process.once("beforeExit", () => process.exit());

  // An interrupted command does not wait for a reader that has stalled.
  const abandonReader = (): void =>
    afterGrace(() => {
      if (process.stdout.writableLength > 0) process.exit();
    });
  if (signal.aborted) abandonReader();
  else signal.addEventListener("abort", abandonReader);

  // A plugin may have left a socket open. The empty writes wait until all output is out.
  if (hasPlugins) process.stdout.write("", () => afterGrace(() => process.stderr.write("", () => process.exit())));
}

/** Runs one command as the whole process: signals, a closed stdout, errors and the exit code. */
export async function runAsProcess(
  run: (controls: Controls) => Promise<number>,
  { hasPlugins }: { hasPlugins: boolean },
): Promise<void> {
  const controller = new AbortController();
  const interrupt: Controls["interrupt"] = {};
  /** Set by whatever ends the command early. The first cause wins. */
  let earlyCode: number | undefined;
  const endEarly = (code: number): void => {
    earlyCode ??= code;
    process.exitCode = earlyCode;
    controller.abort();
  };

  for (const [name, number] of Object.entries(SIGNAL_NUMBERS)) {
    process.on(name, () => {
      if (name === "SIGINT" && interrupt.handler) return interrupt.handler();
      // A second Ctrl-C does not wait. The stdio transport's watcher ends what is left.
      if (name === "SIGINT" && earlyCode !== undefined) process.exit();
      endEarly(128 + number);
    });
  }
  process.on("uncaughtException", (error) => {
    printError(new Error(`A plugin, or mcp-rollcall itself, threw: ${messageOf(error)}`));
    endEarly(2);
  });
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    // A reader such as `head` has seen enough.
    if (isRecord(error) && error.code === "EPIPE") return controller.abort();
    printError(new Error(`Cannot write the output: ${messageOf(error)}`));
    endEarly(2);
  });

  let code = 0;
  try {
    code = await run({ signal: controller.signal, interrupt });
  } catch (error) {
    if (!controller.signal.aborted) {
      printError(error);
      const isServerFailure = isRollcallError(error) && error.phase !== undefined;
      code = isServerFailure ? 1 : 2;
    }
  }
  process.exitCode = earlyCode ?? code;
  exitWhenDone(controller.signal, hasPlugins);
}
