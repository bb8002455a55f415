import { defineCommand } from "../command-line/command.js";
import { ARGUMENT_FLAGS, jsonOf, OUTPUT_FLAG, REQUEST_FLAGS, sendOne } from "../exploring/one-request.js";

export const command = defineCommand({
  operands: "TOOL [TARGET]",
  summary: "Call a tool",
  example: "mcp-rollcall call get-sum mcp.json --server everything --arg a=1 --arg b=2",
  flags: { ...ARGUMENT_FLAGS, ...OUTPUT_FLAG, ...REQUEST_FLAGS },
  async run(invocation) {
    const json = await jsonOf("--args", invocation.flags.args, invocation.signal);
    return sendOne("call", invocation, json);
  },
});
