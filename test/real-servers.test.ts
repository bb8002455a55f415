import { expect, onTestFinished, test } from "vitest";
import { listOne } from "./support/list.js";
import { folder } from "./support/run.js";
import { EVERYTHING, FILESYSTEM, listening, MODERN } from "./support/servers.js";

async function originOf(file, mode) {
  const { origin, stop } = await listening(file, mode);
  onTestFinished(stop);
  return origin;
}

test("server-everything over stdio", async () => {
  const result = await listOne({ command: process.execPath, args: [EVERYTHING] });
  expect(result).toMatchObject({
    status: "connected",
    transport: "stdio",
    protocolVersion: "2025-11-25",
    warnings: [],
  });
  expect(result.names).toHaveLength(13);
});

test("server-everything shows more to a client with capabilities", async () => {
  const clientCapabilities = ["roots", "sampling", "elicitation"];
  expect((await listOne({ command: [process.execPath, EVERYTHING] }, { clientCapabilities })).names).toHaveLength(17);
});

test("server-everything over Streamable HTTP", async () => {
  const result = await listOne({ url: `${await originOf(EVERYTHING, "streamableHttp")}/mcp` });
  expect(result).toMatchObject({ transport: "http", warnings: [] });
  expect(result.names).toHaveLength(13);
});

test("server-everything over SSE, declared and found", async () => {
  const url = `${await originOf(EVERYTHING, "sse")}/sse`;
  for (const result of [await listOne({ url, type: "sse" }), await listOne({ url })]) {
    expect(result).toMatchObject({ transport: "sse", warnings: [] });
    expect(result.names).toHaveLength(13);
  }
});

test("server-filesystem", async () => {
  expect((await listOne({ command: [process.execPath, FILESYSTEM, folder()] })).names).toContain("read_text_file");
});

test("a modern-only server, over stdio and HTTP", async () => {
  for (const entry of [{ command: [process.execPath, MODERN] }, { url: `${await originOf(MODERN, "http")}/mcp` }]) {
    const result = await listOne(entry);
    expect(result).toMatchObject({
      protocolVersion: "2026-07-28",
      serverInfo: { name: "modern" },
      instructions: "Be brief.",
      warnings: [],
    });
    expect(result.names).toContain("echo");
    expect((await listOne(entry, { protocol: "legacy" })).error).toMatchObject({
      code: "unsupported-version",
      hint: "Try --protocol 2026-07-28.",
    });
  }
});
