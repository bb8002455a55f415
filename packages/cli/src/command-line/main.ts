import { isRollcallError, VERSION } from "@mcp-rollcall/core";
import { isRecord, messageOf } from "@mcp-rollcall/core/internal";
import { renderError } from "../render/failure.js";
import { stderr, stdout } from "../render/terminal.js";
import type { Invocation } from "./commands.js";
import { parseCommandLine } from "./parse.js";

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };
/**
 * Node leaves by itself, after any token renewal has been saved. This is for a plugin that left a socket behind, and
 * for an interrupted command whose reader has stalled.
 */
const LEAVE_ANYWAY_MS = 200;

async function run(args: string[], controls: Pick<Invocation, "signal" | "interrupt">): Promise<number> {
  if (args.slice(0, args.includes("--") ? args.indexOf("--") : undefined).includes("--cli")) {
    return (await import("../commands/inspector.js")).inspector(args, controls);
  }
  const { command, isNamed, ...invocation } = parseCommandLine(args);
  if (invocation.flags.version) stdout.write(`${VERSION}\n`);
  else if (invocation.flags.help) {
    const { commandHelp, generalHelp } = await import("./help.js");
    stdout.write(isNamed ? commandHelp(command) : generalHelp());
  } else {
    const { plugin } = invocation.flags;
    const transports = plugin ? await (await import("./plugins.js")).loadPlugins(plugin) : [];
    return (await command.load())({ ...invocation, ...controls, transports });
  }
  return 0;
}

/** Runs one command line as the whole process: signals, a closed stdout, errors and the exit code. */
export async function main(args: string[]): Promise<void> {
  const controller = new AbortController();
  const interrupt: Invocation["interrupt"] = {};
  let endedWith: number | undefined;
  for (const [name, number] of Object.entries(SIGNALS)) {
    process.on(name, () => {
      if (name === "SIGINT" && interrupt.handler) return interrupt.handler();
      // A second Ctrl-C does not wait. The watcher ends what is left.
      if (endedWith !== undefined && name === "SIGINT") process.exit(endedWith);
      endedWith ??= 128 + number;
      controller.abort();
    });
  }
  process.on("uncaughtException", (error) => {
    stderr.write(renderError(new Error(`A plugin, or mcp-rollcall itself, threw: ${messageOf(error)}`), stderr));
    process.exitCode = endedWith ??= 2;
    controller.abort();
  });
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    controller.abort();
    // A reader such as `head` has seen enough.
    if (isRecord(error) && error.code === "EPIPE") return;
    stderr.write(renderError(new Error(`Cannot write the output: ${messageOf(error)}`), stderr));
    process.exitCode = endedWith ??= 2;
  });

  let code = 0;
  try {
    code = await run(args, { signal: controller.signal, interrupt });
  } catch (error) {
    if (!controller.signal.aborted) {
      stderr.write(renderError(error, stderr));
      code = isRollcallError(error) && error.phase !== undefined ? 1 : 2;
    }
  }
  process.exitCode = endedWith ?? code;
  // Taking the heap apart first would only cost time.
  process.once("beforeExit", () => process.exit());
  const abandonReader = (): void =>
    void setTimeout(() => process.stdout.writableLength > 0 && process.exit(endedWith), LEAVE_ANYWAY_MS).unref();
  if (controller.signal.aborted) abandonReader();
  else controller.signal.addEventListener("abort", abandonReader);
  if (!args.some((word) => word.startsWith("--plugin"))) return;
  process.stdout.write("", () =>
    setTimeout(() => process.stderr.write("", () => process.exit()), LEAVE_ANYWAY_MS).unref(),
  );
}
