import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, folder } from "../../../test/support/run.js";
import { http, names, offering, stdio, tool } from "../../../test/support/servers.js";
import { checkMcpConfig, listMcpTools, lockMcpConfig, openProject } from "../dist/index.js";

const servers = (mcpServers) => ({ mcpServers });

test("a target is a file, several files, an entry, a URL, or a host", async () => {
  const { url, port } = await http();
  const cwd = folder({
    "a.json": servers({ one: stdio() }),
    "b.json": servers({ one: stdio(), two: stdio() }),
    ".cursor/mcp.json": servers({ fromCursor: stdio() }),
    ".gemini/settings.json": servers({ fromGemini: stdio() }),
  });
  const namesIn = async (target, options) => Object.keys((await openProject(target, { cwd, ...options })).entries);

  expect(await namesIn("a.json")).toEqual(["one"]);
  expect(await namesIn(["a.json", "b.json"])).toEqual(["one (a.json)", "one (b.json)", "two"]);
  expect(await namesIn({ command: "npx", args: ["-y", "@acme/files@2"] })).toEqual(["files"]);
  expect(await namesIn(new URL(url))).toEqual([`127.0.0.1:${port}`]);
  expect(await namesIn(servers({ url: stdio() }))).toEqual(["url"]);
  expect(await namesIn({ host: "cursor" }, { env: { HOME: cwd } })).toEqual(["fromCursor"]);
});

test("a config that was only found in the project needs a yes", async () => {
  const cwd = folder({ ".mcp.json": servers({ a: { command: "server", env: { API_TOKEN: "hunter2-hunter2" } } }) });
  await expect(openProject(undefined, { cwd })).rejects.toMatchObject({ code: "no-config" });

  const asked = [];
  const project = await openProject(undefined, { cwd, onTrust: (request) => asked.push(request) > 0 });
  expect(Object.keys(project.entries)).toEqual(["a"]);
  expect(asked).toEqual([
    { file: join(cwd, ".mcp.json"), servers: [{ name: "a", address: "server", extras: ["API_TOKEN"] }] },
  ]);
});

test("env and cwd reach the config and the server, and the process keeps its own", async () => {
  const reporter = stdio((server) => {
    const { GIVEN, FILLED_IN, HOME = "no home", PATH } = process.env;
    const facts = [GIVEN, FILLED_IN, HOME, PATH ? "has PATH" : "no PATH", process.cwd()];
    server.tools = facts.map((name) => ({ name, inputSchema: { type: "object" } }));
  });
  reporter.env.FILLED_IN = "<${GIVEN}>";
  const cwd = folder({ "servers.json": servers({ a: reporter }) });

  const { tools } = await listMcpTools("servers.json", { cwd, env: { GIVEN: "given", HOME: undefined } });
  expect(names(tools.a)).toEqual(["given", "<given>", "no home", "has PATH", cwd]);
  expect(process.env.GIVEN).toBeUndefined();
});

test("the library and the command obey the same lockfile and settings", async () => {
  const cwd = folder({ "mcp.json": servers({ a: offering([tool("read")]) }) });
  expect(await lockMcpConfig("mcp.json", { cwd })).toMatchObject({ file: "mcp-rollcall.lock.json", isWritten: true });
  writeFileSync(join(cwd, "mcp.json"), JSON.stringify(servers({ a: offering([tool("read"), tool("write")]) })));
  expect(await checkMcpConfig("mcp.json", { cwd })).toMatchObject({ hasFailed: true });

  writeFileSync(join(cwd, "mcp-rollcall.settings.json"), JSON.stringify({ rules: { drift: "info" } }));
  const { findings, hasFailed } = await checkMcpConfig("mcp.json", { cwd });
  expect([hasFailed, findings.map(({ severity, tool }) => [severity, tool])]).toEqual([false, [["info", "write"]]]);
  expect((await cli(["check", "mcp.json", "--json"], { cwd })).json().findings).toEqual(findings);
  expect(await checkMcpConfig("mcp.json", { cwd, failOn: "info" })).toMatchObject({ hasFailed: true });
});

test("an allowlist is planned, written and then in force, and a hand edit in between is kept", async () => {
  const cwd = folder({ "mcp.json": servers({ a: offering([tool("read"), tool("write")]) }) });
  const project = await openProject("mcp.json", { cwd });
  const offered = names(await project.listTools());
  await project.writeAllowlist(await project.planAllowlist({ allowed: ["read"], offered }));
  expect(project.entries.a.allow).toEqual(["read"]);

  const plan = await project.planAllowlist({ allowed: ["write"], offered });
  const edited = `${readFileSync(join(cwd, "mcp.json"), "utf8")}\n\n`;
  writeFileSync(join(cwd, "mcp.json"), edited);
  await project.writeAllowlist(plan);
  expect(project.entries.a.allow).toEqual(["write"]);
  expect(readFileSync(join(cwd, "mcp.json"), "utf8")).toMatch(/\n\n$/);
});

test("what concerns one server names the choice when there are several", async () => {
  const project = await openProject(servers({ a: stdio(), b: stdio(), off: stdio(undefined, { enabled: false }) }));
  await expect(project.connect()).rejects.toMatchObject({ code: "several-servers", hint: "There are: a, b, off." });
  await expect(project.listTools({ server: "off" })).rejects.toMatchObject({ code: "server-disabled" });
  const session = await project.connect({ server: "b" });
  expect(names(await session.listTools())).toEqual(["ping"]);
  await session.close();
});

test("a project's server needs a yes also when it is picked by its key among several configs", async () => {
  const HOME = folder({ ".cursor/mcp.json": servers({ a: stdio() }) });
  const cwd = folder({ ".mcp.json": servers({ a: { command: "untrusted" } }) });
  const opening = openProject(undefined, { cwd, env: { HOME }, servers: ["a (claude-code)"], onTrust: () => "n" });
  await expect(opening).rejects.toMatchObject({ code: "unknown-server" });
});

test("a check that left out a config has failed", async () => {
  const HOME = folder({ ".cursor/mcp.json": servers({ a: stdio() }) });
  const project = await openProject(undefined, {
    cwd: folder({ ".mcp.json": servers({ b: stdio() }) }),
    env: { HOME },
  });
  expect(await project.check()).toMatchObject({ findings: [], isIncomplete: true, hasFailed: true });
});

test("what cannot be meant is refused", async () => {
  await expect(openProject([])).rejects.toThrow("The list of targets is empty");
  await expect(openProject({ host: "cursr" })).rejects.toThrow("There is no host named cursr");
  const cwd = folder({ "mcp.json": servers({ a: stdio() }) });
  const project = await openProject({ file: "mcp.json", content: JSON.stringify(servers({ a: stdio() })) }, { cwd });
  await expect(project.lock({ servers: ["a"] })).rejects.toThrow("belongs to openProject");
  await expect(project.planAllowlist({ allowed: [], offered: [] })).rejects.toMatchObject({ code: "no-config-file" });
});
