import { join } from "node:path";
import type { Dialect } from "./dialect.js";
import { addToGroup } from "../groups.js";
import { addToList, indexOnce, stringSetOf, TIMEOUT_IN_MILLISECONDS, stringsOf } from "./helpers.js";

/** The items `@server/tool` of a list, by `@server`. A server's name may have a slash too. */
const toolsByServer = indexOnce((list) => {
  const tools = new Map<string, string[]>();
  for (const item of stringsOf(list)) {
    for (const { index } of item.matchAll(/\//g)) addToGroup(tools, item.slice(0, index), item.slice(index + 1));
  }
  return tools;
});

export const amazonQ: Dialect = {
  id: "amazon-q",
  name: "Amazon Q",
  paths: [/\/\.?amazonq\/(?:[^/]*agents\/)?[^/]+\.json$/],
  shape: ({ tools, allowedTools }) =>
    [...stringsOf(tools), ...stringsOf(allowedTools)].some((item) => item.startsWith("@")),
  userFiles: ({ home }) => [["mcp.json"], ["cli-agents", "*"]].map((rest) => join(home, ".aws", "amazonq", ...rest)),
  projectFiles: [".amazonq/mcp.json", ".amazonq/cli-agents/*"],
  wrappers: [["mcpServers"]],
  keys: ["type", "env", "url", "headers", "oauth", "oauthScopes"],
  offSwitch: "disabled",
  timeouts: TIMEOUT_IN_MILLISECONDS,
  untypedUrl: "refused",
  variables: ["env", "plain", "tilde"],
  adjust(entry, { name, root }) {
    const listed = stringSetOf(root.tools);
    if (Array.isArray(root.tools) && !listed.has("*") && !listed.has(`@${name}`)) {
      entry.allow = [...(toolsByServer(root.tools).get(`@${name}`) ?? [])];
    }
    addToList(entry, "autoApprove", toolsByServer(root.allowedTools).get(`@${name}`));
  },
  allowlistEdits({ name, root }, allowed) {
    const tools = stringsOf(root.tools);
    if (!Array.isArray(root.tools) || tools.includes("*")) return undefined;
    const foreign = tools.filter((item) => item !== `@${name}` && !item.startsWith(`@${name}/`));
    return [{ path: ["tools"], value: [...foreign, ...allowed.map((tool) => `@${name}/${tool}`)] }];
  },
  allowlistAdvice: (server, allowed) =>
    `Put these in the "tools" list of an agent file, in place of "*" or "@${server}":\n${JSON.stringify(allowed.map((tool) => `@${server}/${tool}`))}`,
};
