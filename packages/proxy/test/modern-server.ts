// A server on the official SDK that speaks only the modern revision. It runs inside the test, which watches it.
import { once } from "node:events";
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { entryBehind, listen, saying } from "./puppets.js";

const requestedSchema = { type: "object", properties: { name: { type: "string" } } };
const messages = [{ role: "user", content: { type: "text", text: "Think" } }];

function interview({ mcpReq: { inputResponses, requestState } }) {
  const earlier = requestState();
  if (earlier) return saying(JSON.stringify({ ...JSON.parse(earlier), ...inputResponses }));
  if (!inputResponses) {
    const who = inputRequired.elicit({ message: "Who are you?", requestedSchema });
    return inputRequired({ inputRequests: { who, where: inputRequired.listRoots() } });
  }
  const what = inputRequired.createMessage({ messages, maxTokens: 9 });
  return inputRequired({ inputRequests: { what }, requestState: JSON.stringify(inputResponses) });
}

function build(state) {
  const capabilities = { logging: {}, resources: { subscribe: true } };
  const server = new McpServer({ name: "modern", version: "2" }, { capabilities, instructions: "Be brief." });
  const inputSchema = z.object({ region: z.string().meta({ "x-mcp-header": "Region" }) });
  server.registerTool("locate", { description: state.description, inputSchema }, ({ region }) => saying(region));
  server.registerTool("interview", {}, interview);
  server.registerTool("count", { outputSchema: z.array(z.number()) }, () => ({ content: [], structuredContent: [1] }));
  server.registerTool("work", {}, async ({ mcpReq }) => {
    for (const level of ["debug", "info", "error"]) await mcpReq.log(level, "Working");
    return saying("Done");
  });
  server.registerTool("wait", {}, async ({ mcpReq }) => {
    if (!mcpReq.inputResponses) return inputRequired({ inputRequests: { where: inputRequired.listRoots() } });
    const params = { progressToken: mcpReq._meta.progressToken, progress: 1 };
    await mcpReq.notify({ method: "notifications/progress", params });
    if (!mcpReq.signal.aborted) await once(mcpReq.signal, "abort");
    state.wasCancelled = true;
    return saying("Too late");
  });
  server.registerResource("note", "note://one", {}, ({ href }) => ({ contents: [{ uri: href, text: "A note" }] }));
  server.registerPrompt("think", {}, () => ({ messages }));
  return server;
}

export const MODERN_TOOLS = ["locate", "interview", "count", "work", "wait"];

async function overStdio() {
  const instances = [];
  const state = { description: "Locates" };
  const factory = () => instances[instances.push(build(state)) - 1];
  state.entry = await entryBehind((socket) =>
    serveStdio(factory, { legacy: "reject", transport: new StdioServerTransport(socket, socket) }),
  );
  const open = () => instances.filter((each) => each.isConnected());
  state.toolsChanged = () => {
    for (const each of open()) each._registeredTools.locate.update({ description: state.description });
  };
  state.resourceUpdated = (uri) => open().forEach((each) => void each.server.sendResourceUpdated({ uri }));
  return state;
}

async function overHttp() {
  const state = { description: "Locates", listens: [] };
  const handler = createMcpHandler(() => build(state), { legacy: "reject" });
  const handle = toNodeHandler(handler);
  const listener = createServer((request, response) => {
    const isListen = request.headers["mcp-method"] === "subscriptions/listen";
    if (isListen && state.refusesListens) return response.writeHead(500).end();
    if (isListen) state.listens.push(response);
    return handle(request, response);
  });
  state.entry = { url: `http://127.0.0.1:${await listen(listener)}/mcp` };
  state.toolsChanged = () => handler.notify.toolsChanged();
  state.resourceUpdated = (uri) => handler.notify.resourceUpdated(uri);
  return state;
}

export const modernOver = { stdio: overStdio, HTTP: overHttp };
