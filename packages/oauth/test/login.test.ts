import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { cli, configFile, folder } from "../../../test/support/run.js";
import { http } from "../../../test/support/servers.js";
import { connect, login } from "../../cli/dist/index.js";
import { fileStore, login as logInDirectly } from "../dist/index.js";
import { browse, protectedServer } from "./authority.js";

const STORE = "mcp-rollcall/credentials.json";

/** A user with their own config folder, and a browser that only notes what it is handed. */
function user(files = {}) {
  const home = folder({ browser: '#!/bin/sh\necho "$1" >> "$0.log"\n', ...files });
  chmodSync(join(home, "browser"), 0o755);
  const env = { XDG_CONFIG_HOME: home, BROWSER: join(home, "browser") };
  const read = (name) => (existsSync(join(home, name)) ? readFileSync(join(home, name), "utf8") : undefined);
  const run = (args, more = {}) => cli(args, { ...more, env: { ...env, ...more.env } });
  async function logIn(args, { alter = (address) => address, pastes = false } = {}) {
    const command = run(["login", ...args], { keepStdin: true });
    const address = await vi.waitUntil(() => /^ {2}(http.*)\n/m.exec(command.seen.stderr)?.[1], { timeout: 20_000 });
    const answer = alter(await browse(address));
    await (pastes ? command.child.stdin.write(`${answer}\n`) : fetch(answer));
    return command;
  }
  return { home, run, logIn, read, grant: () => Object.values(JSON.parse(read(STORE)).grants)[0] };
}

test("logs in, lists, outlives the token, refreshes once for two runs, and logs out", async () => {
  const { url, grants, provider } = await protectedServer({ lifetime: 9 });
  const { home, run, logIn, read, grant } = user();
  const config = configFile({ issues: { url } });
  const { error } = (await run([config, "--json"])).json().servers.issues;
  expect([error.code, error.hint, read("browser.log")]).toEqual([
    "auth-required",
    `Log in with: mcp-rollcall login ${config} --server issues`,
    undefined,
  ]);

  expect(await logIn([config, "--server", "issues"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 tool"),
  });
  expect(read("browser.log")).toMatch(/^http:.*code_challenge_method=S256.*state=.*resource=/);
  expect(statSync(join(home, STORE)).mode & 0o777).toBe(0o600);

  const first = grant();
  await setTimeout(first.expiresAt - Date.now() + 100);
  grants.length = 0;
  const runs = await Promise.all([run([config, "--trace"]), run([config, "--trace"])]);
  const second = grant();
  expect([runs.map(({ code }) => code), grants]).toEqual([[0, 0], ["refresh_token"]]);
  expect(second.refreshToken).not.toBe(first.refreshToken);
  for (const token of [first.accessToken, second.accessToken, second.refreshToken])
    expect(JSON.stringify(runs)).not.toContain(token);

  expect((await run(["logout", config, "--json"])).json()).toMatchObject({ wasLoggedIn: true, isRevoked: true });
  expect([grant(), await provider.RefreshToken.find(second.refreshToken), (await run([config])).code]).toEqual([
    undefined,
    undefined,
    1,
  ]);
});

test("takes a pasted address, and steps up with the command that it names", async () => {
  const { url } = await protectedServer();
  const { run, logIn, read, grant } = user();
  expect((await logIn([url, "--no-open"], { pastes: true })).code).toBe(0);
  const refused = await run(["call", "ping", url]);
  expect([read("browser.log"), refused.stderr]).toEqual([
    undefined,
    expect.stringContaining(`mcp-rollcall login ${url} --scope admin`),
  ]);
  expect(refused.stderr).not.toContain(grant().accessToken);
  await logIn([url, "--scope", "admin"]);
  expect([grant().scope.split(" ").sort(), (await run(["call", "ping", url])).code]).toEqual([
    ["admin", "offline_access", "tools"],
    0,
  ]);
});

describe("nothing is stored after", () => {
  test.each([
    ["a wrong state", (address) => address.replace("state=", "state=x"), true, "wrong state"],
    ["a wrong issuer", (address) => address.replace("iss=http", "iss=https"), true, "names the issuer https:"],
    ["a denied consent", undefined, false, "Access was denied"],
  ])("%s", async (_, alter, consents, message) => {
    const { url, person, grants } = await protectedServer();
    const { logIn, read } = user();
    person.consents = consents;
    expect(await logIn([url], { alter })).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
    expect([read(STORE), grants]).toEqual([undefined, []]);
  });

  test("a busy callback port", async () => {
    const { url } = await protectedServer();
    const { port } = await http();
    const { run, read } = user();
    expect(await run(["login", url, "--callback-port", String(port)])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`port ${port} is in use`),
    });
    expect(read(STORE)).toBeUndefined();
  });

  test("an authorization address that is not http, which no browser is handed", async () => {
    const server = await http(({ request, response, json }) => {
      const metadata = {
        issuer: server.origin,
        authorization_endpoint: "file:///tmp/x",
        token_endpoint: server.url,
        response_types_supported: ["code"],
      };
      return request.url === "/.well-known/oauth-authorization-server"
        ? json(metadata)
        : response.writeHead(request.method === "GET" ? 404 : 401).end();
    });
    const { run, read } = user();
    expect((await run(["login", server.url])).stderr).toContain("OAuth needs https");
    expect([read(STORE), read("browser.log")]).toEqual([undefined, undefined]);
  });
});

test("a revoked refresh token is explained and forgotten", async () => {
  const { url, provider } = await protectedServer();
  const { run, logIn, grant } = user();
  await logIn([url]);
  await (await provider.RefreshToken.find(grant().refreshToken)).destroy();
  await (await provider.AccessToken.find(grant().accessToken)).destroy();
  expect((await run([url])).stdout).toMatch(/expired or was revoked[^]*mcp-rollcall login/);
  expect(grant()).toBeUndefined();
});

test.each([
  ['{"version":1,"grants":{"a":', "is damaged"],
  ['{"version":2}', "newer"],
])("the store %s is reported and left alone", async (text, message) => {
  const { url } = await protectedServer();
  const open = await http();
  const { run, read } = user({ [STORE]: text });
  for (const command of ["list", "login", "logout"])
    expect(Object.values(await run([command, url])).join()).toContain(message);
  expect([(await run([open.url])).code, read(STORE)]).toEqual([0, text]);
});

test("client credentials from the environment go to their issuer alone, and are not stored", async () => {
  const ours = await protectedServer();
  const other = await protectedServer();
  const { run, read } = user();
  const env = { MCP_CLIENT_ID: "ci", MCP_CLIENT_SECRET: "s3cret+/=", MCP_ISSUER: ours.issuer };
  expect(Object.values((await run([ours.url, other.url, "--json"], { env })).json().status)).toEqual([
    "connected",
    "failed",
  ]);
  expect([ours.grants, other.grants, read(STORE)]).toEqual([["client_credentials"], [], undefined]);
});

test("a program brings its own store, and a session steps up by itself", async () => {
  const { url } = await protectedServer();
  const kept = new Map();
  const store = {
    get: async (key) => kept.get(key),
    update: async (key, change) => void kept.set(key, await change(kept.get(key))),
  };
  await login(url, { store, onAuthorize: browse });
  await using session = await connect(url, { oauth: { store, onAuthorize: browse } });
  expect(await session.callTool("ping")).toEqual({ content: [] });
  expect([...kept.keys()]).toEqual([url]);
});

test("an issuer's outage keeps the login, and a session recovers after it", async () => {
  const { url, provider } = await protectedServer();
  const kept = new Map();
  const store = {
    get: async (key) => kept.get(key),
    update: async (key, change) => void kept.set(key, await change(kept.get(key))),
  };
  await login(url, { store, onAuthorize: browse });
  await using session = await connect(url, { oauth: { store } });
  let isDown = true;
  provider.use((context, next) => (isDown ? void (context.status = 503) : next()));
  await (await provider.AccessToken.find(kept.get(url).accessToken)).destroy();
  await expect(session.listTools()).rejects.toMatchObject({ code: "http-error" });
  isDown = false;
  await setTimeout(1100);
  expect(await session.listTools()).toHaveLength(1);
});

test("a login's requests use the proxy of the caller's environment", async () => {
  const { url } = await protectedServer();
  const proxy = createServer((_, response) => response.writeHead(502).end());
  let connections = 0;
  proxy.on("connection", () => connections++);
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const env = { HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}` };
  const store = fileStore(join(folder(), "credentials.json"));
  await expect(logInDirectly({ url }, { env, store, onAuthorize: browse })).rejects.toThrow();
  proxy.close();
  expect(connections).toBeGreaterThan(0);
});
