import { join } from "node:path";
import type { Dialect } from "./dialect.js";
import { namesAfter, addToList, TIMEOUT_IN_MILLISECONDS, stringsOf } from "./helpers.js";

export const amazonQ: Dialect = {
  id: "amazon-q",
  name: "Amazon Q",
  path: /\/\.?amazonq\/(?:[^/]*agents\/)?[^/]+\.json$/,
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
    const tools = stringsOf(root.tools);
    if (Array.isArray(root.tools) && !tools.includes("*") && !tools.includes(`@${name}`))
      entry.allow = namesAfter(`@${name}/`, tools);
    addToList(entry, "autoApprove", namesAfter(`@${name}/`, stringsOf(root.allowedTools)));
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
