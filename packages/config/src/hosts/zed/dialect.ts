import { join } from "node:path";
import { isRecord } from "@mcp-rollcall/core/internal";
import { listsOfMap } from "../../reading/lists.js";
import { valueAt } from "../../syntax/syntax.js";
import type { Dialect } from "../dialect.js";
import { addToList, TIMEOUT_IN_SECONDS, turnOff } from "../helpers.js";

export const zed: Dialect = {
  id: "zed",
  name: "Zed",
  path: /\/\.?[zZ]ed\/settings\.json$/,
  shape: (root) => isRecord(root.context_servers),
  userFiles: ({ platform, appData, xdg }) => [
    platform === "win32" ? join(appData, "Zed", "settings.json") : join(xdg, "zed", "settings.json"),
  ],
  projectFiles: [".zed/settings.json"],
  wrappers: [["context_servers"]],
  keys: ["env", "url", "headers", "source", "settings", "remote", "oauth"],
  offSwitch: "enabled",
  timeouts: TIMEOUT_IN_SECONDS,
  variables: [],
  adjust(entry, { name, raw, root }) {
    const isExtension = Object.keys(raw).every((key) => ["settings", "source", "enabled", "remote"].includes(key));
    if (isExtension) turnOff(entry, "A Zed extension supplies its command.");
    const timeout = root.context_server_timeout;
    if (typeof timeout === "number" && timeout > 0) entry.timeout ??= timeout * 1000;

    const chosen = valueAt(root, ["agent", "default_profile"]);
    const profile = valueAt(root, ["agent", "profiles", typeof chosen === "string" ? chosen : "write"]);
    const tools = valueAt(profile, ["context_servers", name, "tools"]);
    const { allow, deny } = listsOfMap(isRecord(tools) ? tools : {});
    if (allow && valueAt(profile, ["enable_all_context_servers"]) !== true) entry.allow = allow;
    addToList(entry, "deny", deny);
  },
  allowlistAdvice(server, allowed, others) {
    const tools = Object.fromEntries([...allowed, ...others].map((tool) => [tool, allowed.includes(tool)]));
    return `Put this in a profile, under agent.profiles:\n${JSON.stringify({ context_servers: { [server]: { tools } } }, null, 2)}`;
  },
};
