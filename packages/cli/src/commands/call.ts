import { defineCommand } from "../command-line/command.js";
import type { FlagTable } from "../command-line/flags.js";
import { ARGUMENT_FLAGS, jsonOf, OUTPUT_FLAG, REQUEST_FLAGS, sendOne } from "../exploring/one-request.js";

const STRICT_FLAG = {
  strict: { help: "Exit with 1 unless the result fits the tool's outputSchema" },
} as const satisfies FlagTable;

export const command = defineCommand({
  operands: "TOOL [TARGET]",
  summary: "Call a tool",
  example: "mcp-rollcall call get-sum mcp.json --server everything --arg a=1 --arg b=2",
  flags: { ...ARGUMENT_FLAGS, ...OUTPUT_FLAG, ...STRICT_FLAG, ...REQUEST_FLAGS },
  async run(invocation) {
    const json = await jsonOf("--args", invocation.flags.args, invocation.signal);
    return sendOne("call", invocation, json);
  },
});
