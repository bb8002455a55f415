// The floor: three messages to each server, all at once, with no check, timeout or cleanup beyond closing stdin.
import { readFileSync } from "node:fs";

const clientInfo = { name: "floor", version: "1" };
const MESSAGES = [
  { id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } },
  { method: "notifications/initialized" },
  { id: 2, method: "tools/list" },
].map((message) => JSON.stringify({ jsonrpc: "2.0", ...message }));

async function overStdio({ command, args, env }) {
  const { spawn } = await import("node:child_process");
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["pipe", "pipe", "ignore"] });
  child.stdin.write(`${MESSAGES[0]}\n`);
  let rest = "";
  return new Promise((resolve) =>
    child.stdout.setEncoding("utf8").on("data", (chunk) => {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop();
      for (const { id, result } of lines.map((line) => JSON.parse(line))) {
        if (id === 1) child.stdin.write(`${MESSAGES[1]}\n${MESSAGES[2]}\n`);
        if (id === 2) child.stdin.end(() => resolve(result.tools));
      }
    }),
  );
}

async function overHttp({ url }) {
  const { request } = await import("node:http");
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  let reply;
  for (const message of MESSAGES) {
    reply = "";
    await new Promise((resolve) => {
      const read = (response) =>
        response
          .setEncoding("utf8")
          .on("data", (chunk) => (reply += chunk))
          .on("end", resolve);
      request(url, { method: "POST", headers }, read).end(message);
    });
  }
  return JSON.parse(reply).result.tools;
}

const entries = Object.entries(JSON.parse(readFileSync(process.argv[2], "utf8")).mcpServers);
const lists = await Promise.all(
  entries.map(async ([name, entry]) => [name, await (entry.url ? overHttp : overStdio)(entry)]),
);
console.log(JSON.stringify({ tools: Object.fromEntries(lists) }));
