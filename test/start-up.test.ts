import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, configFile, folder, ROOT, run } from "./support/run.js";
import { http, stdio } from "./support/servers.js";

async function loadedBy(...args) {
  const MODULES_FILE = join(folder(), "modules.json");
  const recorder = join(ROOT, "test/support/record-modules.mjs");
  const { code, stderr } = await run(process.execPath, ["--import", recorder, BIN, ...args], { env: { MODULES_FILE } });
  expect(code, stderr).toBe(0);
  return JSON.parse(readFileSync(MODULES_FILE, "utf8"));
}

test("listing a stdio server loads no outside package", async () => {
  expect(await loadedBy(configFile({ a: stdio() }))).toEqual([]);
});

test("listing an HTTP server loads parts of undici, and no SDK", async () => {
  expect(await loadedBy((await http()).url)).toEqual(["eventsource-parser", "undici"]);
});
