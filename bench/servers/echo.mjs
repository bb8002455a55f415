// A stdio server that answers every call at once.
import { createInterface } from "node:readline";
import { CALL_RESULT, HELLO, toolsOf } from "./tools.mjs";

const RESULTS = { initialize: HELLO, "tools/list": { tools: toolsOf(30) }, "tools/call": CALL_RESULT };

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  if (id !== undefined) process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result: RESULTS[method] })}\n`);
});
