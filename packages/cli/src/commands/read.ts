import { defineCommand } from "../command-line/command.js";
import { OUTPUT_FLAG, REQUEST_FLAGS, sendOne } from "../exploring/one-request.js";

export const command = defineCommand({
  operands: "URI [TARGET]",
  summary: "Read a resource",
  example: "mcp-rollcall read demo://resource/dynamic/text/1 mcp.json --server everything",
  flags: { ...OUTPUT_FLAG, ...REQUEST_FLAGS },
  run: (invocation) => sendOne("read", invocation),
});
