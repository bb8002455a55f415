import { defineCommand } from "../command-line/command.js";
import { JSON_FLAG } from "../command-line/flags.js";
import { CONNECT_FLAGS } from "../command-line/project-flags.js";
import { performInfo } from "../exploring/perform.js";
import { AS_HOST_FLAG, withSession } from "../exploring/session.js";

export const command = defineCommand({
  operands: "[TARGET]",
  summary: "Show a server's identity, versions, capabilities and instructions",
  example: "mcp-rollcall info mcp.json --server everything",
  flags: { ...JSON_FLAG, ...AS_HOST_FLAG, ...CONNECT_FLAGS },
  run: (invocation) => withSession(invocation, {}, (session) => performInfo(session, invocation.flags)),
});
