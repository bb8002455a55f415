// We import modules of undici that are not its public API, so any other version of it may break us.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CACHE, install } from "../../../scripts/install-once.mjs";
import { BIN, configFile, run } from "../../../test/support/run.js";
import { http, stdio } from "../../../test/support/servers.js";

const require = createRequire(import.meta.url);

test.each(["../package.json", "../../../package.json"])("%s pins the undici that the tests run with", (manifest) => {
  expect(require(manifest).dependencies.undici).toBe(require("undici/package.json").version);
});

test("each inner module that we declare exists", () => {
  const declarations = readFileSync(new URL("../src/undici-modules.d.ts", import.meta.url), "utf8");
  const modules = declarations.match(/undici\/lib\/[^"]+/g);
  expect(modules).not.toBeNull();
  for (const name of modules) expect(require(name), name).toBeTypeOf("function");
});

test.runIf(process.platform === "linux" && process.arch === "x64")(
  "the command works on Bun, which has an undici of its own",
  { timeout: 120_000 },
  async () => {
    install("bun", ["@oven/bun-linux-x64@1.5.0"]);
    const bun = join(CACHE, "bun/node_modules/@oven/bun-linux-x64/bin/bun");
    const config = configFile({ remote: { url: (await http()).url }, local: stdio() });
    const { json } = await run(bun, [BIN, config, "--json"]);
    expect(json().status).toEqual({ remote: "connected", local: "connected" });
  },
);
