import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { isRecord, messageOf } from "@mcp-rollcall/core/internal";
import type { Backend } from "./backend.js";
import { DOCUMENT, SECURITY_HEADERS } from "./document.js";
import { refusalOf } from "./guard.js";
import { type OpenPage, openPage } from "./open-page.js";
import type { PageEvent, Problem } from "./protocol.js";
import { ServerViews } from "./server-views.js";

export interface Ui {
  /** With this run's token. */
  url: string;
  /** Resolves once every session and listing has been cleaned up. */
  close(): Promise<void>;
}

const MAX_BODY_BYTES = 16 * 1024 * 1024;
/** Past this backlog, a page that does not keep up misses log lines. */
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;

async function inputOf(request: IncomingMessage): Promise<object> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new Error("The request is too large");
    chunks.push(chunk);
  }
  const input: unknown = JSON.parse(Buffer.concat(chunks).toString());
  if (!isRecord(input)) throw new Error("The request must be an object");
  return input;
}

function problemOf(error: unknown): Problem {
  const detail = (key: string): string | undefined =>
    isRecord(error) && typeof error[key] === "string" ? error[key] : undefined;
  return { message: messageOf(error), hint: detail("hint"), output: detail("output") };
}

/** Serves the page on loopback, and starts listing. */
export async function startUi(backend: Backend, { port = 0 }: { port?: number } = {}): Promise<Ui> {
  const server = createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const reason = isRecord(error) && error.code === "EADDRINUSE" ? "it is in use" : messageOf(error);
    throw new Error(`Cannot listen on port ${port}: ${reason}`, { cause: error });
  }
  const { host } = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const token = randomBytes(24).toString("base64url");
  const lifetime = new AbortController();
  const views = new ServerViews(backend, lifetime.signal);
  const pages = new Map<unknown, OpenPage>();
  const running = new Set<Promise<unknown>>();
  const track = (work: Promise<unknown>): void => {
    const settled = work.catch(() => {}).finally(() => running.delete(settled));
    running.add(settled);
  };

  function openEvents(response: ServerResponse): void {
    const send = (event: PageEvent): void => {
      if (event.type !== "log" || response.writableLength < MAX_BACKLOG_BYTES)
        response.write(`${JSON.stringify(event)}\n`);
    };
    const id = randomUUID();
    const page = openPage(backend, views, send);
    pages.set(id, page);
    views.listeners.add(send);
    response.writeHead(200, { ...SECURITY_HEADERS, "content-type": "application/x-ndjson" }).on("close", () => {
      pages.delete(id);
      views.listeners.delete(send);
      track(page.end());
    });
    send({ type: "hello", page: id, servers: [...views.byName.values()] });
    if (views.findings) send(views.findings);
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const answer = (status: number, type: string, body: string): void => {
      response.writeHead(status, { ...SECURITY_HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
    };
    const { method, url = "", headers } = request;
    const refusal = refusalOf(request, host, token);
    if (refusal) return answer(403, "text/plain", refusal);
    if (method === "GET") return url === "/events" ? openEvents(response) : answer(200, "text/html", DOCUMENT);
    try {
      const input = await inputOf(request);
      const actions = pages.get(headers["x-page"])?.actions;
      const action =
        actions && Object.hasOwn(actions, url.slice(1)) ? actions[url.slice(1) as keyof typeof actions] : undefined;
      if (!action) throw new Error("This page is no longer connected. Reload it");
      answer(200, "application/json", JSON.stringify({ result: await action(input as never) }));
    } catch (error) {
      answer(200, "application/json", JSON.stringify({ problem: problemOf(error) }));
    }
  }

  server.on("request", (request, response) => track(handle(request, response)));
  track(views.list([...views.byName.keys()]));
  return {
    url: `http://${host}/?token=${token}`,
    async close() {
      lifetime.abort();
      for (const page of pages.values()) track(page.end());
      await new Promise((resolve) => server.close(resolve).closeAllConnections());
      while (running.size > 0) await Promise.all(running);
    },
  };
}
