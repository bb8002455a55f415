import { defineCommand } from "../command-line/command.js";
import { jsonOf, REQUEST_FLAGS, sendOne } from "../exploring/one-request.js";

export const command = defineCommand({
  operands: "METHOD [TARGET]",
  summary: "Send any request",
  example: 'mcp-rollcall request logging/setLevel mcp.json --server everything --params \'{"level":"debug"}\'',
  flags: {
    params: { value: "JSON", help: "The request's params: a JSON object, @FILE, or - for stdin" },
    ...REQUEST_FLAGS,
  },
  async run(invocation) {
    const json = await jsonOf("--params", invocation.flags.params, invocation.signal);
    return sendOne("request", invocation, json);
  },
});
