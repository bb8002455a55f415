import { expect, test } from "vitest";
import { BIN, configFile, LIBRARY, run, script } from "./support/run.js";
import { http, stdio, tool } from "./support/servers.js";

/** A server that starts in a millisecond, so that hundreds of runs stay quick. */
const QUICK = {
  command: [
    "sh",
    "-c",
    `read a; echo '{"jsonrpc":"2.0","id":1,"result":{"protocolVersion":"2025-11-25","capabilities":{}}}'; read a; read a; sleep "$0"; echo '{"jsonrpc":"2.0","id":2,"result":{"tools":[]}}'; read a`,
  ],
};
const quick = (seconds) => ({ command: [...QUICK.command, String(seconds)] });

test("500 calls leave no process, socket, timer or listener, and memory stays flat", async () => {
  const good = await http();
  const mute = await http(() => true);
  const configs = [
    { a: quick(0), b: { url: good.url } },
    { a: { command: ["/no/such"] }, b: { command: ["false"] }, c: { url: mute.url, timeout: 5 } },
    { a: { command: ["cat"] }, b: { url: mute.url } },
  ];
  const { json, stderr } = await script(
    `import { getEventListeners } from "node:events";
    import { readdirSync, readFileSync } from "node:fs";
    import { listMcpTools } from "${LIBRARY}";
    const configs = ${JSON.stringify(configs)};
    const shared = new AbortController();
    const outcomes = {};
    process.stdout.write("");
    process.stderr.write("");
    await new Promise(setImmediate);
    const ownPipes = process.getActiveResourcesInfo().filter((name) => name === "PipeWrap");
    async function after(calls) {
      for (let call = 0; call < calls; call++) {
        const signal = call % 3 === 2 ? AbortSignal.timeout(call % 7) : shared.signal;
        const outcome = await listMcpTools(configs[call % 3], { signal }).then(({ status }) => Object.values(status).join(), ({ name }) => name);
        outcomes[outcome] = true;
      }
      await new Promise((resolve) => setTimeout(resolve, 50));
      await new Promise(setImmediate);
      gc();
      const parentOf = (pid) => { try { return readFileSync("/proc/" + pid + "/stat", "utf8").split(") ")[1].split(" ")[1]; } catch {} };
      return {
        heap: process.memoryUsage().heapUsed,
        files: readdirSync("/proc/self/fd").length,
        children: readdirSync("/proc").filter((pid) => parentOf(pid) === String(process.pid)),
        resources: process.getActiveResourcesInfo().filter((name) => name !== "Immediate"),
        listeners: process.eventNames().map((name) => process.listenerCount(name)).concat(getEventListeners(shared.signal, "abort").length),
      };
    }
    console.log(JSON.stringify({ warm: await after(100), end: await after(500), outcomes, ownPipes }));`,
    { flags: ["--expose-gc"] },
  );
  expect(stderr).toBe("");
  const { warm, end, outcomes, ownPipes } = json();
  expect(Object.keys(outcomes)).toEqual(["connected,connected", "failed,failed,failed", "TimeoutError"]);
  expect(end).toMatchObject({ children: [], resources: ownPipes, files: warm.files, listeners: warm.listeners });
  expect(end.heap - warm.heap).toBeLessThan(2_000_000);
}, 180_000);

test("200 stdio and 2,000 HTTP servers finish with 1,024 files, and the queue costs no one its timeout", async () => {
  const origins = await Promise.all(Array.from({ length: 10 }, () => http()));
  const local = Array.from({ length: 200 }, (_, index) => [`local${index}`, { ...quick(0.5), timeout: 5000 }]);
  const remote = Array.from({ length: 2000 }, (_, index) => [
    `remote${index}`,
    { url: `${origins[index % 10].url}/${index}` },
  ]);
  const file = configFile(Object.fromEntries([...local, ...remote]));
  const { stdout, stderr } = await run("sh", [
    "-c",
    'ulimit -n 1024; exec "$@"',
    "sh",
    process.execPath,
    BIN,
    file,
    "--summary",
  ]);
  expect([stdout.trim().split("\n").at(-1), stderr]).toEqual([expect.stringMatching(/^2200 connected · /), ""]);
}, 180_000);

test("servers that send without end are refused within a 256 MB heap, and the others are listed", async () => {
  const flood = (type, start) =>
    http(async ({ response }) => {
      response.writeHead(200, { "content-type": type }).write(start);
      for (let error; !error && !response.destroyed;)
        error = await new Promise((resolve) => response.write(Buffer.alloc(1 << 20, "x"), resolve));
      return true;
    });
  const line = async (server) => {
    for (await server.write('{"a":"'); ;) await server.write(Buffer.alloc(1 << 20, "x"));
  };
  const pages = (server) => {
    server.methods["tools/list"] = ({ cursor = "" }) => ({
      tools: [{ name: `t${cursor}`, description: "x".repeat(1 << 20) }],
      nextCursor: `${cursor}x`,
    });
  };
  const file = configFile({
    line: stdio(line),
    noise: { command: ["yes"] },
    pages: stdio(pages),
    json: { url: (await flood("application/json", '{"a":"')).url },
    events: { url: (await flood("text/event-stream", "data: ")).url },
    healthy: stdio(),
  });
  const { servers, status } = (await run(process.execPath, ["--max-old-space-size=256", BIN, file, "--json"])).json();
  expect(Object.values(servers).map(({ error }) => error?.code)).toEqual([
    ...Array(5).fill("limit-exceeded"),
    undefined,
  ]);
  expect(status.healthy).toBe("connected");
});

test("streaming keeps no result: 400 lists of 250 kB pass through a 48 MB heap", async () => {
  const tools = Array.from({ length: 250 }, (_, index) => tool(`t${index}`, { description: "x".repeat(1000) }));
  const { url } = await http(({ step, reply, json }) => step === "tools/list" && json({ ...reply, result: { tools } }));
  const file = configFile(Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`s${index}`, { url }])));
  const command = [process.execPath, "--max-old-space-size=48", BIN, file, "--format", "ndjson", "--concurrency", "8"];
  const { stdout, stderr } = await run("sh", ["-c", '"$@" | grep -c \'"name":"t249"\'', "sh", ...command]);
  expect([stdout.trim(), stderr]).toEqual(["400", ""]);
});
