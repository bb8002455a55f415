// A server of either era, on the official SDK, whose tools and resource change for as long as it runs.
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const URI = "clock://ticks";
let ticks = 0;
const tool = (name, description = "") => ({ name, description, inputSchema: { type: "object" } });

function create() {
  const capabilities = { tools: { listChanged: true }, resources: { subscribe: true } };
  const server = new Server({ name: "changing", version: "1" }, { capabilities });
  server.setRequestHandler("tools/list", () => ({ tools: [tool("clock", `at ${ticks}`), tool(`tick-${ticks}`)] }));
  server.setRequestHandler("resources/read", () => ({ contents: [{ uri: URI, text: `${process.pid} at ${ticks}` }] }));
  server.setRequestHandler("resources/subscribe", () => ({}));
  server.setRequestHandler("resources/unsubscribe", () => ({}));
  return server;
}

let announce = () => {};
setInterval(() => {
  ticks++;
  announce();
}, 150).unref();

if (process.argv[2] === "http") {
  const handler = createMcpHandler(create);
  announce = () => {
    handler.notify.toolsChanged();
    handler.notify.resourceUpdated(URI);
  };
  createServer(toNodeHandler(handler)).listen(0, "127.0.0.1");
} else {
  serveStdio(() => {
    const server = create();
    announce = () => Promise.allSettled([server.sendToolListChanged(), server.sendResourceUpdated({ uri: URI })]);
    return server;
  });
}
