// A plain parallel script on the official client, of the version in its first argument. It imports only what it needs.
import { readFileSync } from "node:fs";

const [version, file] = process.argv.slice(2);
const [client, stdio, http] =
  version === "1"
    ? ["index", "stdio", "streamableHttp"].map((name) => `@modelcontextprotocol/sdk/client/${name}.js`)
    : ["", "/stdio", ""].map((path) => `@modelcontextprotocol/client${path}`);

async function list({ url, command, args, env }) {
  const session = new (await import(client)).Client({ name: "sdk", version });
  await session.connect(
    url
      ? new (await import(http)).StreamableHTTPClientTransport(new URL(url))
      : new (await import(stdio)).StdioClientTransport({ command, args, env, stderr: "ignore" }),
  );
  const { tools } = await session.listTools();
  await session.close();
  return tools;
}

const entries = Object.entries(JSON.parse(readFileSync(file, "utf8")).mcpServers);
const lists = await Promise.all(entries.map(async ([name, entry]) => [name, await list(entry)]));
console.log(JSON.stringify({ tools: Object.fromEntries(lists) }));
