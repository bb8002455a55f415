// A stdio server. Its argument is the source of a function that bends it, by changing `server`.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const server = {
  spawn,
  appendFileSync,
  tools: [{ name: "ping", description: "Pings", inputSchema: { type: "object" } }],
  write: (bytes) => new Promise((resolve) => process.stdout.write(bytes, resolve)),
  frame: (reply) => `${JSON.stringify(reply)}\n`,
  stay: () => setTimeout(() => {}, 60_000),
  note: (pid) => appendFileSync(process.env.PID_FILE, `${pid}\n`),
  methods: {
    initialize: ({ protocolVersion }) => ({
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "mock", version: "1" },
    }),
    "tools/list": () => ({ tools: server.tools }),
  },
};
if (process.env.PID_FILE) server.note(process.pid);
await globalThis.eval(process.argv[2] ?? "() => {}")(server, JSON.parse(process.env.MOCK_DATA ?? "null"));

createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || method === undefined) return;
  const handler = server.methods[method];
  const outcome = handler
    ? { result: await handler(params ?? {}) }
    : { error: { code: -32601, message: "Method not found" } };
  await server.write(server.frame({ jsonrpc: "2.0", id, ...outcome }));
});
