import { toInventory } from "@mcp-rollcall/core/internal";

export const tool = (name, more = {}) => ({
  name,
  description: `Does ${name}`,
  inputSchema: { type: "object" },
  ...more,
});

/** Each server is a list of tools, or a status. */
export const inventory = (servers, instructions?) =>
  toInventory(
    Object.entries(servers).map(([name, tools]) => ({
      name,
      ...(Array.isArray(tools) ? { status: "connected", tools } : { status: tools }),
      server: { durationMs: 1, warnings: [], instructions },
    })),
  );
