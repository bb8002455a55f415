// Lists a server of the official SDK inside this process, with no child and no socket.
import { fromSdkTransport, takeInventory } from "@mcp-rollcall/core";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";

const server = new McpServer({ name: "clock", version: "1.0.0" });
server.registerTool("now", { description: "Tells the time" }, () => ({
  content: [{ type: "text", text: new Date().toISOString() }],
}));

const inProcess = fromSdkTransport({
  name: "in-process",
  supports: ({ type }) => type === "in-process",
  async create(entry) {
    const [ours, theirs] = InMemoryTransport.createLinkedPair();
    await entry.server.connect(theirs);
    return ours;
  },
});

const { tools } = await takeInventory({ clock: { type: "in-process", server } }, { transports: [inProcess] });
for (const { name, description } of tools.clock) console.log(`${name}: ${description}`);
