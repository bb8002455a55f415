import { describe, expect, test } from "vitest";
import { listOne } from "../../../test/support/list.js";
import { configFile, LIBRARY, script } from "../../../test/support/run.js";
import { http, names, offering, stdio, tool } from "../../../test/support/servers.js";
import { listMcpTools, parseMcpConfig } from "../dist/index.js";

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
