import { realpathSync } from "node:fs";
import { join } from "node:path";
import { takeInventory } from "@mcp-rollcall/core";
import { expect, test } from "vitest";
import { folder } from "../../../test/support/run.js";
import { stdio } from "../../../test/support/servers.js";
import { stdioTransport } from "../src/index.js";

test("servers inherit only the given environment, and start from the given folder", async () => {
  const cwd = realpathSync(folder({ "inner/file": "" }));
  const entry = stdio((server) => {
    const description = JSON.stringify([process.cwd(), process.env.GIVEN, "HOME" in process.env]);
    server.tools = [{ name: "t", description, inputSchema: {} }];
  });
  const transports = [stdioTransport({ cwd, env: { GIVEN: "yes" } })];
  const { tools } = await takeInventory({ plain: entry, moved: { ...entry, cwd: "inner" } }, { transports });
  expect(JSON.parse(tools.plain[0].description)).toEqual([cwd, "yes", false]);
  expect(JSON.parse(tools.moved[0].description)).toEqual([join(cwd, "inner"), "yes", false]);
});
