// A server on the official SDK that speaks only the modern revision: over stdio, or with "http" on a loopback port.
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { acceptedContent, createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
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
  const region = z.string().meta({ "x-mcp-header": "Region" });
  server.registerTool("locate", { description: "Locates", inputSchema: z.object({ region }) }, (args) =>
    text(`In ${args.region}`),
  );
  server.registerTool("greet", { description: "Asks for a name" }, ({ mcpReq: { inputResponses } }) => {
    if (inputResponses) return text(`Hello, ${acceptedContent(inputResponses, "who")?.name ?? "stranger"}`);
    const requestedSchema = { type: "object", properties: { name: { type: "string" } }, required: ["name"] };
    return inputRequired({
      inputRequests: { who: inputRequired.elicit({ message: "Who are you?", requestedSchema }) },
    });
  });
  server.registerResource("note", "note://one", {}, ({ href }) => ({ contents: [{ uri: href, text: "A note" }] }));
  server.registerPrompt("visit", { argsSchema: z.object({ city: z.string() }) }, ({ city }) => ({
    messages: [{ role: "user", content: { type: "text", text: `Visit ${city}` } }],
  }));
  return server;
}

if (process.argv[2] === "http") {
  createServer(toNodeHandler(createMcpHandler(build, { legacy: "reject" }))).listen(0);
} else {
  serveStdio(build, { legacy: "reject" });
}
