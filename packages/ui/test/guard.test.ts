import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { cli, configFile } from "../../../test/support/run.js";
import { offering, tool } from "../../../test/support/servers.js";
import { startUi } from "./page.js";

const ask = (url, options = {}, body?) =>
  new Promise((resolve, reject) => request(url, options, resolve).on("error", reject).end(body));

test("only a request with the token, from our own host and origin, is served", async () => {
  const { url } = await startUi(configFile({}));
  const { origin, port, searchParams } = new URL(url);
  const token = { "x-token": searchParams.get("token") };
  const status = async (...args) => (await ask(...args)).destroy().statusCode;

  expect([await status(url), await status(`${origin}/events`, { headers: { ...token, origin } })]).toEqual([200, 200]);
  expect((await ask(url)).resume().headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'sha256-/,
  );
  const refused = [
    status(origin),
    status(`${url}x`),
    status(`${origin}/events`),
    status(`${origin}/relist?token=${token["x-token"]}`, { method: "POST" }, "{}"),
    status(url, { headers: { host: `evil.example:${port}` } }),
    status(`${origin}/relist`, { method: "POST", headers: { ...token, origin: "http://evil.example" } }, "{}"),
  ];
  expect(await Promise.all(refused)).toEqual(refused.map(() => 403));
  expect(await cli(["ui", configFile({}), "--port", port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("in use"),
  });
});

test("the page can name only the config's servers, must confirm a call, gets no secret, and cannot save over a change", async () => {
  const config = configFile({
    s: offering([tool("write")], { args: ["--token", "arg-83b2d0e5"], env: { API_KEY: "env-4f9a1c77" } }),
  });
  const { url } = await startUi(config);
  const { origin, searchParams } = new URL(url);
  const headers = { "x-token": searchParams.get("token") };
  let seen = "";
  const events = await ask(`${origin}/events`, { headers });
  await new Promise((resolve) =>
    events.on("error", () => {}).on("data", (chunk) => (seen += chunk).includes('"findings"') && resolve()),
  );
  headers["x-page"] = JSON.parse(seen.split("\n")[0]).page;
  const act = async (name, input) =>
    JSON.parse(await text(await ask(`${origin}/${name}`, { method: "POST", headers }, JSON.stringify(input))));

  for (const server of ["http://127.0.0.1:1/", { command: ["true"] }, "__proto__"])
    expect((await act("connect", { server })).problem.message).toBe("There is no such server");
  expect((await act("save", { id: "guess" })).problem.message).toContain("Review");
  const catalogue = await act("connect", { server: "s" });
  expect((await act("call", { name: "write" })).problem.message).toContain("confirmation");
  const copied = await act("copy", { name: "write", as: "command" });
  expect(copied.result).toMatch(/^mcp-rollcall call write --args '\{\}' .*mcp\.json --server s$/);
  expect(seen + JSON.stringify(catalogue)).not.toMatch(/83b2d0e5|4f9a1c77/);
  expect(seen).toContain("--token ***");

  const { id } = (await act("plan", { server: "s", allowed: ["write"] })).result;
  const edited = JSON.parse(readFileSync(config, "utf8"));
  edited.mcpServers.s.allow = [];
  writeFileSync(config, JSON.stringify(edited));
  expect((await act("save", { id })).problem.message).toContain("has changed");
  await act("relist", { server: "s" });
  expect(await act("save", (await act("plan", { server: "s", allowed: ["write"] })).result)).toEqual({});
});
