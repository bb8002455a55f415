import { once } from "node:events";
import { promisify } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { listOne } from "../../../test/support/list.js";
import { cli, configFile, LIBRARY, script } from "../../../test/support/run.js";
import { http, names, offering, stdio, tool } from "../../../test/support/servers.js";
import { listMcpTools, parseMcpConfig, streamMcpTools } from "../dist/index.js";

describe("listMcpTools", () => {
  test("with every entry disabled, there are no tools", async () => {
    const config = parseMcpConfig(configFile({ a: stdio(), b: { url: "http://127.0.0.1:1/mcp", disabled: true } }));
    config.a.enabled = false;
    const { tools, status } = await listMcpTools(config);
    expect({ tools, status }).toEqual({ tools: {}, status: { a: "disabled", b: "disabled" } });
  });

  test("a failure is data, and the order is the config's", async () => {
    const finished = [];
    const config = {
      slow: stdio(),
      broken: { type: "local", command: ["/no/such/binary"] },
      bad: 7,
      none: offering([]),
    };
    const { tools, status, servers } = await listMcpTools(config, { onServer: ({ name }) => finished.push(name) });
    expect(Object.entries(status)).toEqual([
      ["slow", "connected"],
      ["broken", "failed"],
      ["bad", "failed"],
      ["none", "connected"],
    ]);
    expect(Object.keys(tools)).toEqual(["slow", "none"]);
    expect(servers.bad.error).toMatchObject({ code: "invalid-config", phase: "config" });
    expect(finished.sort()).toEqual(["bad", "broken", "none", "slow"]);
  });

  test("an abort from the last onServer still rejects", async () => {
    const caller = new AbortController();
    const options = { signal: caller.signal, onServer: () => caller.abort("enough") };
    await expect(listMcpTools({ off: { ...stdio(), disabled: true } }, options)).rejects.toBe("enough");
  });

  test("the host option applies to an object, and converts a parsed one no further", async () => {
    const config = { mcpServers: { a: { ...stdio(), timeout: 30 } } };
    for (const given of [config, parseMcpConfig(config, { host: "cline" })]) {
      expect((await listMcpTools(given, { host: "cline" })).status).toEqual({ a: "connected" });
    }
    const denying = { a: { ...stdio(), disabled_tools: "x" } };
    expect((await listMcpTools(denying, { host: "cline" })).status).toEqual({ a: "connected" });
    expect((await listMcpTools(denying, { host: "codex" })).status).toEqual({ a: "failed" });
  });

  test("an allowlist hides nothing", async () => {
    const { tools } = await listMcpTools(configFile({ a: offering([tool("x"), tool("y")], { tools: { x: true } }) }));
    expect(names(tools.a)).toEqual(["x", "y"]);
  });

  test("an unset variable fails its own server by name", async () => {
    const { error } = await listOne({ url: "http://127.0.0.1:1/${NO_SUCH_VARIABLE}" });
    expect(error).toMatchObject({ code: "missing-variable", message: expect.stringContaining("NO_SUCH_VARIABLE") });
  });

  test("an unreadable config and a bad option reject", async () => {
    await expect(listMcpTools("no-such.json")).rejects.toThrow("no-such.json: No such file");
    await expect(listMcpTools({}, { concurrency: 0 })).rejects.toThrow("concurrency");
  });

  test("a script that only awaits it prints nothing and exits by itself", async () => {
    const { url } = await http(
      ({ step, reply, stream }) => step === "tools/list" && stream().write(`data: ${JSON.stringify(reply)}\n\n`),
    );
    const config = { a: stdio((server) => server.stay()), b: { url } };
    const source = `import { listMcpTools } from "${LIBRARY}";
      const { status } = await listMcpTools(${JSON.stringify(config)});
      if (status.a + status.b !== "connectedconnected") process.exitCode = 3;`;
    expect(await script(source)).toMatchObject({ code: 0, stdout: "", stderr: "" });
  });
});

describe("streamMcpTools", () => {
  test("gives each server as it finishes, past one that hangs, and leaving the loop ends that one", async () => {
    const mute = await http(() => true);
    const seen = [];
    for await (const { name, status } of streamMcpTools({
      hung: { url: mute.url },
      off: { ...stdio(), disabled: true },
      quick: stdio(),
    })) {
      if (seen.push([name, status]) === 2) break;
    }
    expect(seen).toEqual([
      ["off", "disabled"],
      ["quick", "connected"],
    ]);
    await vi.waitUntil(async () => (await promisify(mute.server.getConnections).call(mute.server)) === 0);
  });

  test("a slow consumer holds back the servers that have not started", async () => {
    const server = await http();
    const stream = streamMcpTools(
      Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`s${index}`, { url: server.url }])),
      { concurrency: 2 },
    );
    await stream.next();
    await new Promise((resolve) => setTimeout(resolve, 300));
    await stream.return();
    expect(server.steps().filter((step) => step === "initialize").length).toBeLessThanOrEqual(3);
  });

  test.each(["ndjson", "json"])("one Ctrl-C ends --format %s although its reader has stalled", async (format) => {
    const tools = [tool("long", { description: "x".repeat(4_000_000) })];
    const { url } = await http(
      ({ step, reply, json }) => step === "tools/list" && json({ ...reply, result: { tools } }),
    );
    const { child } = cli([url, "--format", format]);
    await once(child.stdout, "data");
    child.stdout.pause();
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
  });

  test("--format ndjson prints a line for each", async () => {
    const { code, stdout } = await cli([configFile({ a: stdio(), b: { command: "/no/such" } }), "--format", "ndjson"]);
    expect([
      code,
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ]).toMatchObject([
      1,
      [
        { name: "b", status: "failed" },
        { name: "a", tools: [{ name: "ping" }] },
      ],
    ]);
  });
});
