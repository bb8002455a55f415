import { vi } from "vitest";
import { BIN, run } from "./run.js";

export const shellQuote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** Runs the CLI on a real pseudo-terminal. Each step waits for a text, and then types keys. */
export async function inTerminal(args, steps, { env = {}, ...options } = {}) {
  const command = `stty cols 100 rows 40; exec ${[process.execPath, BIN, ...args].map(shellQuote).join(" ")}`;
  const scriptArgs =
    process.platform === "linux" ? ["-qec", command, "/dev/null"] : ["-q", "/dev/null", "sh", "-c", command];
  const running = run("script", scriptArgs, {
    ...options,
    keepStdin: true,
    env: { TERM: "xterm", SHELL: "/bin/sh", NO_COLOR: "1", ...env },
  });
  let from = 0;
  for (const [awaited, keys] of steps) {
    await vi
      .waitUntil(() => running.seen.stdout.includes(awaited, from), { timeout: 20_000 })
      .catch(() => {
        running.child.kill("SIGKILL");
        throw new Error(`The terminal never showed ${awaited}:\n${running.seen.stdout}`);
      });
    from = running.seen.stdout.length;
    // A prompt is drawn a moment before it reads keys.
    await new Promise((resolve) => setTimeout(resolve, 100));
    running.child.stdin.write(keys);
  }
  return running;
}
