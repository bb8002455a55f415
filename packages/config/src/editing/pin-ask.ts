import spawn from "cross-spawn";
import type { Environment } from "../context.js";
import { ConfigError } from "../error.js";

const TIMEOUT_MS = 60_000;
const MAX_OUTPUT_LENGTH = 1_000_000;

export interface AskOptions {
  cwd: string;
  env: Environment;
  signal?: AbortSignal;
  /** Hides the secrets in what a program says when it fails. */
  mask: (text: string) => string;
}

/** Runs a package manager with these arguments, and gives what it printed. */
export function ask(program: string, args: string[], options: AskOptions, input: string = ""): Promise<string> {
  const { cwd, env, signal, mask } = options;
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env, signal, windowsHide: true });
    const output = { stdout: "", stderr: "" };
    const fail = (reason: string, hint?: string): void => {
      clearTimeout(timer);
      child.kill("SIGKILL");
      child.stdout?.destroy();
      child.stderr?.destroy();
      reject(new ConfigError(`${program} could not tell the version: ${mask(reason)}`, { hint }));
    };
    const timer = setTimeout(() => fail(`it gave no answer in ${TIMEOUT_MS / 1000} s`), TIMEOUT_MS);
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream]?.setEncoding("utf8").on("data", (text: string) => {
        output[stream] += text;
        if (output[stream].length > MAX_OUTPUT_LENGTH) fail("its answer is too long");
      });
    }
    child.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") fail("it is not on PATH", `Install ${program}, or write the version by hand.`);
      else fail(error.message);
    });
    child.on("close", (code) => {
      clearTimeout(timer);
      if (code === 0) resolve(output.stdout.trim());
      else fail(output.stderr.trim().split(/\r?\n/).slice(0, 3).join(" ") || `it exited with ${code}`);
    });
    // A program may exit without reading. Its exit code tells what happened.
    child.stdin?.on("error", () => undefined).end(input);
  });
}
