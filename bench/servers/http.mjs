// Fifty loopback ports of Streamable HTTP. The query sets the tools, their pages and the delay of each reply.
import { once } from "node:events";
import { createServer } from "node:http";
import { CALL_RESULT, HELLO, toolsOf } from "./tools.mjs";

const pages = new Map();

function resultOf({ method, params }, query) {
  if (method === "tools/call") return JSON.stringify(CALL_RESULT);
  if (method !== "tools/list") return method === "initialize" ? JSON.stringify(HELLO) : undefined;
  const count = Number(query.get("tools") ?? 30);
  const page = Number(params?.cursor ?? 0);
  const last = Number(query.get("pages") ?? 1) - 1;
  const key = [count, page, last].join();
  const size = count / (last + 1);
  if (!pages.has(key))
    pages.set(
      key,
      JSON.stringify({ tools: toolsOf(size, page * size), nextCursor: page < last ? String(page + 1) : undefined }),
    );
  return pages.get(key);
}

function handle(request, response) {
  if (request.method !== "POST") return response.writeHead(405).end();
  const query = new URLSearchParams(request.url.split("?")[1]);
  let body = "";
  const answer = () => {
    const message = JSON.parse(body);
    if (message.id === undefined) return response.writeHead(202).end();
    const result = resultOf(message, query);
    const outcome = result ? `"result":${result}` : '"error":{"code":-32601,"message":"Method not found"}';
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(`{"jsonrpc":"2.0","id":${JSON.stringify(message.id)},${outcome}}`);
  };
  const delay = Number(query.get("delay") ?? 50);
  request.on("data", (chunk) => (body += chunk)).on("end", () => (delay > 0 ? setTimeout(answer, delay) : answer()));
}

const listeners = Array.from({ length: 50 }, () =>
  createServer(handle).listen({ port: 0, host: "127.0.0.1", backlog: 4096 }),
);
await Promise.all(listeners.map((listener) => once(listener, "listening")));
process.send(listeners.map((listener) => listener.address().port));
process.on("disconnect", () => process.exit());
