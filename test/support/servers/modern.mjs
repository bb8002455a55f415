// A server on the official SDK that speaks only the modern revision: over stdio, or with "http" on a loopback port.
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const text = (value) => ({ content: [{ type: "text", text: value }] });

function build() {
  const server = new McpServer({ name: "modern", version: "2.0.0" }, { instructions: "Be brief." });
  server.registerTool(
    "echo",
    { description: "Echoes", inputSchema: z.object({ message: z.string() }) },
    ({ message }) => text(`Echo: ${message}`),
  );
  return server;
}

if (process.argv[2] === "http") {
  createServer(toNodeHandler(createMcpHandler(build, { legacy: "reject" }))).listen(0);
} else {
  serveStdio(build, { legacy: "reject" });
}
