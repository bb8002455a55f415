import { defineCommand } from "../command-line/command.js";
import { ARGUMENT_FLAGS, jsonOf, OUTPUT_FLAG, REQUEST_FLAGS, sendOne } from "../exploring/one-request.js";

export const command = defineCommand({
  operands: "NAME [TARGET]",
  summary: "Get a prompt",
  example: "mcp-rollcall prompt args-prompt mcp.json --server everything --arg city=Oslo",
  flags: { ...ARGUMENT_FLAGS, ...OUTPUT_FLAG, ...REQUEST_FLAGS },
  async run(invocation) {
    const json = await jsonOf("--args", invocation.flags.args, invocation.signal);
    return sendOne("prompt", invocation, json);
  },
});
