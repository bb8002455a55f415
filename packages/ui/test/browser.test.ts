import { readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { cli, configFile, folder, isRunning } from "../../../test/support/run.js";
import { EVERYTHING, stdio } from "../../../test/support/servers.js";
import { CHROMIUM, startUi } from "./page.js";

if (!CHROMIUM) process.stderr.write("The browser tests are skipped: there is no Chromium or Chrome on PATH.\n");

describe.skipIf(!CHROMIUM)("in Chromium", { timeout: 120_000 }, () => {
  let browser;
  beforeAll(
    async () =>
      void (browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] })),
  );
  afterAll(() => browser.close());

  async function open(config, options = {}) {
    const ui = await startUi(config);
    const page = await browser.newPage(options);
    const complaints = [];
    page.on("pageerror", ({ message }) => complaints.push(message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on(
      "request",
      (request) => /^(data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || complaints.push(request.url()),
    );
    onTestFinished(() => page.close());
    await page.goto(ui.url);
    const press = (name, scope = page) => scope.getByRole("button", { name, exact: typeof name === "string" }).click();
    const see = (words, scope = page) => scope.getByText(words).filter({ visible: true }).first().waitFor();
    return { ...ui, page, press, see, complaints, region: (name) => page.getByRole("region", { name, exact: true }) };
  }

  async function seriousViolations(page) {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run()");
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }

  function mixedConfig() {
    const pids = join(folder(), "pids");
    const config = configFile({
      everything: { command: ["sh", "-c", 'echo $$ >> "$0"; exec "$1" "$2"', pids, process.execPath, EVERYTHING] },
      broken: { command: "no-such-program" },
      old: { command: "sh", disabled: true },
    });
    return { config, running: () => readFileSync(pids, "utf8").trim().split("\n").map(Number).filter(isRunning) };
  }

  test.each(["light", "dark"])(
    "lists a mixed config and saves an allowlist that check accepts, in the %s theme",
    async (colorScheme) => {
      const { config } = mixedConfig();
      const { page, press, see, complaints } = await open(config, { colorScheme });
      for (const words of ["13 tools", "Command not found: no-such-program", "not on PATH", "disabled", "No findings."])
        await see(words);
      expect(await seriousViolations(page)).toEqual([]);

      await press("everything");
      await press("None");
      await page.getByRole("checkbox", { name: "Allow echo" }).press("Space");
      await see("1 of 13 tools");
      expect(await seriousViolations(page)).toEqual([]);
      await press("Review change");
      await see('"tools": { "echo": true }');
      expect(await seriousViolations(page)).toEqual([]);
      await press("Save");
      await see("saved");
      expect(JSON.parse(readFileSync(config, "utf8")).mcpServers.everything.tools).toEqual({ echo: true });
      expect([(await cli(["check", config, "--server", "everything"])).code, complaints]).toEqual([0, []]);
    },
  );

  test("calls a tool, reads a resource, gets a prompt, and leaves no process", async () => {
    const { config, running } = mixedConfig();
    const { page, press, see, region, stop, url, complaints } = await open(config);
    const connect = async () => {
      await see("13 tools");
      for (const name of ["everything", "Inspect", "Connect"]) await press(name);
      await see("Connected to");
      expect(running()).toHaveLength(1);
    };
    await connect();
    await page.getByRole("textbox", { name: "message" }).fill("007");
    await press("Call");
    await see("Echo: 007", region("Result"));
    await see("Starting default (STDIO) server");
    expect(await seriousViolations(page)).toEqual([]);
    for (const name of ["get-tiny-image", "Call"]) await press(name);
    await vi.waitUntil(
      () =>
        region("Result")
          .getByRole("img")
          .evaluate((image) => image.naturalWidth),
      { timeout: 10_000 },
    );
    for (const name of ["toggle-simulated-logging", "Call", "Call it"]) await press(name);
    await see("Started simulated", region("Result"));

    for (const name of ["Resources", /dynamic\/text/]) await press(name);
    await page.getByRole("textbox", { name: "URI" }).fill("demo://resource/dynamic/text/7");
    await press("Read");
    await see("Resource 7", region("Result"));
    for (const name of ["Prompts", "args-prompt"]) await press(name);
    await page.getByRole("textbox", { name: "city" }).fill("Oslo");
    await press("Get");
    await see("Oslo", region("Result"));
    await press("Ping");
    await see(/ping in [\d.]+ ms/);
    expect(complaints).toEqual([]);

    const noneRuns = () => vi.waitUntil(() => running().length === 0, { timeout: 15_000 });
    await press("Disconnect");
    await noneRuns();
    await press("Connect");
    await see("Connected to");
    await page.goto(url);
    await noneRuns();
    await connect();
    expect([(await stop()).code, running()]).toEqual([130, []]);
    await see("mcp-rollcall has stopped");
  });

  test("markup in a name, a description and a result is shown as text", async () => {
    const markup = "<img src=x onerror=alert(1)><b>bold</b>";
    const bend = (server, text) => {
      server.tools = [
        { name: text, description: text, inputSchema: { type: "object" }, annotations: { readOnlyHint: true } },
      ];
      server.methods["tools/call"] = () => ({ content: [{ type: "text", text }] });
    };
    const { page, press, see, region } = await open(configFile({ s: stdio(bend, { data: markup }) }));
    await see("1 tool ·");
    await press("s");
    expect(await region("Tool").getByText(markup).count()).toBe(2);
    for (const name of ["Inspect", "Connect", "Call"]) await press(name);
    await see(markup, region("Result"));
    expect(await page.locator("img, b").count()).toBe(0);
  });

  test("with 5,000 tools it draws a hundred rows, and searches all", async () => {
    const many = (server) =>
      (server.tools = Array.from({ length: 5000 }, (_, index) => ({
        name: "t" + index,
        description: "Does it",
        inputSchema: { type: "object" },
      })));
    const { page, press, see } = await open(configFile({ s: stdio(many) }));
    await see("5,000 tools");
    await page.getByRole("searchbox", { name: "Search all tools" }).fill("t4999");
    await press("t4999");
    await see("5,000 of 5,000 tools");
    expect(await page.getByRole("checkbox").count()).toBe(100);
  });
});
