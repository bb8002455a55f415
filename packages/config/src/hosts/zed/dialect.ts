import { join } from "node:path";
import { isRecord } from "@mcp-rollcall/core/internal";
import { exactNames } from "../../allowlists/patterns.js";
import { listsOfMap } from "../../reading/lists.js";
import { valueAt } from "../../syntax/syntax.js";
import type { Dialect } from "../dialect.js";
import { addToList, TIMEOUT_IN_SECONDS, turnOff } from "../helpers.js";

/** It comes with Zed, and enables every server. */
const DEFAULT_PROFILE = "write";

/** What the default profile says of a server's tools. There is no allowlist where it enables every server. */
export function profileLists(root: unknown, server: string): { allow?: string[]; deny?: string[] } {
  const chosen = valueAt(root, ["agent", "default_profile"]);
  const name = typeof chosen === "string" ? chosen : DEFAULT_PROFILE;
  const profile = valueAt(root, ["agent", "profiles", name]);
  const tools = valueAt(profile, ["context_servers", server, "tools"]);
  const { allow, deny } = listsOfMap(isRecord(tools) ? tools : {});
  const enablesAll = valueAt(profile, ["enable_all_context_servers"]);
  if (enablesAll === true) return { deny };
  const enablesNone = enablesAll === false || (profile !== undefined && name !== DEFAULT_PROFILE);
  return { allow: allow ?? (enablesNone ? [] : undefined), deny };
}

export const zed: Dialect = {
  id: "zed",
  name: "Zed",
  paths: ["/zed/settings.json", "/Zed/settings.json", "/.zed/settings.json", "/.Zed/settings.json"],
  shape: (root) => isRecord(root.context_servers),
  userFiles: ({ platform, appData, xdg }) => [
    platform === "win32" ? join(appData, "Zed", "settings.json") : join(xdg, "zed", "settings.json"),
  ],
  projectFiles: [".zed/settings.json"],
  wrappers: [["context_servers"]],
  keys: ["env", "url", "headers", "source", "settings", "remote", "oauth"],
  offSwitch: "enabled",
  timeouts: TIMEOUT_IN_SECONDS,
  toolMatching: exactNames,
  variables: [],
  adjust(entry, { name, raw, root }) {
    const isExtension = Object.keys(raw).every((key) => ["settings", "source", "enabled", "remote"].includes(key));
    if (isExtension) turnOff(entry, "A Zed extension supplies its command.");
    const timeout = root.context_server_timeout;
    if (typeof timeout === "number" && timeout > 0) entry.timeout ??= timeout * 1000;

    const { allow, deny } = profileLists(root, name);
    if (allow) entry.allow = allow;
    addToList(entry, "deny", deny);
  },
  allowlistAdvice(server, allowed, others) {
    const tools = Object.fromEntries([...allowed, ...others].map((tool) => [tool, allowed.includes(tool)]));
    return `Put this in a profile, under agent.profiles:\n${JSON.stringify({ context_servers: { [server]: { tools } } }, null, 2)}`;
  },
};
