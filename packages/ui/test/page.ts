import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { cli } from "../../../test/support/run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const CHROMIUM = process.env.PATH.split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync);

export async function startUi(...args) {
  const command = cli(["ui", "--no-open", ...args]);
  const stop = () => {
    command.child.kill("SIGINT");
    return command;
  };
  onTestFinished(stop);
  const url = await vi.waitUntil(() => /^http:.*\n/.exec(command.seen.stdout)?.[0].trim(), { timeout: 20_000 });
  return { url, stop };
}
