import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, onTestFinished, vi } from "vitest";
import { cli } from "../../../test/support/run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const CHROMIUM = process.env.PATH.split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync);

export const startUi = (...args) => startUiIn(undefined, args);

async function startUiIn(place, args) {
  const command = cli(["ui", "--no-open", ...args], place);
  const stop = () => {
    command.child.kill("SIGINT");
    return command;
  };
  onTestFinished(stop);
  const url = await vi.waitUntil(() => /^http:.*\n/.exec(command.seen.stdout)?.[0].trim(), { timeout: 20_000 });
  return { url, stop };
}

let browser;
afterAll(async () => (await browser)?.close());

/**
 * Starts `ui` on a config, a list of arguments or nothing, and opens it in the Chromium that a test file shares.
 * `complaints` gathers the page's errors, and its requests to anywhere but its own server.
 */
export async function openUi(args = [], pageOptions = {}, place = undefined) {
  browser ??= chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  const ui = await startUiIn(place, [args].flat());
  const page = await (await browser).newPage(pageOptions);
  const { origin } = new URL(ui.url);
  const complaints = [];
  page.on("pageerror", ({ message }) => complaints.push(message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("request", (request) => {
    if (![`${origin}/`, "data:", "blob:"].some((start) => request.url().startsWith(start)))
      complaints.push(request.url());
  });
  onTestFinished(() => page.close());
  await page.goto(ui.url);
  const press = (name, scope = page) => scope.getByRole("button", { name, exact: typeof name === "string" }).click();
  const see = (words, scope = page) => scope.getByText(words).filter({ visible: true }).first().waitFor();
  const region = (name) => page.getByRole("region", { name, exact: true });
  return { ...ui, origin, page, press, see, region, complaints };
}

export async function seriousViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
