export const toolsOf = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => ({
    name: `tool_${from + index}`,
    description: `Looks up record ${from + index} by its key, and returns the fields that were asked for.`,
    inputSchema: {
      type: "object",
      properties: {
        key: { type: "string", description: "The record's key" },
        fields: { type: "array", items: { type: "string" } },
      },
      required: ["key"],
    },
  }));

export const HELLO = {
  protocolVersion: "2025-11-25",
  capabilities: { tools: {} },
  serverInfo: { name: "bench", version: "1" },
};

export const CALL_RESULT = { content: [{ type: "text", text: "Record 7 has three fields." }] };
