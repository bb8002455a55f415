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

const local = configFile({ a: stdio() });

test.each([
  [["list", "--help"], []],
  [["list", local], []],
  [["validate", local], []],
  [["configs"], []],
  [["info", local], []],
  [
    ["allow", local, "--tools", "ping"],
    ["diff", "jsonc-parser"],
  ],
  [
    ["lock", local],
    ["diff", "proper-lockfile"],
  ],
  [["check", local], ["diff"]],
  [
    ["list", local, "--tokens"],
    ["diff", "the tokenizer"],
  ],
  [["validate", join(folder({ "a.toml": '[mcp_servers.a]\ncommand = "sh"' }), "a.toml")], ["smol-toml"]],
])("a command loads only what it needs (%#)", async (args, modules) => {
  expect(await loadedBy(...args)).toEqual(modules);
});

test("listing an HTTP server loads parts of undici, and no SDK", async () => {
  expect(await loadedBy((await http()).url)).toEqual(["eventsource-parser", "undici"]);
});

test("undici's parser is not optimised", async () => {
  const { stdout } = await run(process.execPath, ["--trace-wasm-compilation-times", BIN, (await http()).url]);
  expect(new Set(stdout.match(/(?<=using )\w+/g))).toEqual(new Set(["Liftoff"]));
});
