import { join } from "node:path";
import { isRecord, type JsonObject } from "@mcp-rollcall/core";
import type { Dialect } from "./dialect.js";
import { extend, MILLISECONDS, turnOff } from "./helpers.js";

const FILES = ["opencode.json", "opencode.jsonc"];

/** The patterns of a top-level map that have this value and belong to this server, without its prefix. */
function patterns(root: JsonObject, map: "tools" | "permission", value: unknown, server: string): string[] {
  const rivals = Object.keys(isRecord(root.mcp) ? root.mcp : {}).filter((other) => other.startsWith(`${server}_`));
  return Object.entries(isRecord(root[map]) ? root[map] : {}).flatMap(([key, given]) => {
    if (given !== value || rivals.some((rival) => key.startsWith(`${rival}_`) || key === `${rival}*`)) return [];
    return key === `${server}*` ? "*" : key.startsWith(`${server}_`) ? key.slice(server.length + 1) : [];
  });
}

export const opencode: Dialect = {
  id: "opencode",
  name: "opencode",
  path: /\/opencode\.jsonc?$/,
  shape: ({ $schema }) => typeof $schema === "string" && $schema.includes("opencode"),
  userFiles: ({ xdg, env }) => [
    ...FILES.map((file) => join(xdg, "opencode", file)),
    ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : []),
  ],
  projectFiles: FILES,
  wrappers: [["mcp"]],
  keys: ["type", "environment", "cwd", "url", "headers", "oauth"],
  offSwitch: "enabled",
  timeouts: MILLISECONDS,
  untypedUrl: "refused",
  variables: ["braces"],
  adjust(entry, { name, raw, root }) {
    if (Object.keys(raw).join() === "enabled") turnOff(entry, "It only switches a server that another file defines.");
    const [on, off] = [patterns(root, "tools", true, name), patterns(root, "tools", false, name)];
    const isAllowlist = off.includes("*") && on.length > 0;
    if (isAllowlist) entry.allow = on;
    extend(entry, "deny", [
      ...off.filter((each) => !isAllowlist || each !== "*"),
      ...patterns(root, "permission", "deny", name),
    ]);
    extend(entry, "autoApprove", patterns(root, "permission", "allow", name));
  },
  allowlistEdits: ({ name, root }, allowed) => [
    { path: ["tools", `${name}_*`], value: false },
    ...patterns(root, "tools", true, name).flatMap((old) =>
      allowed.includes(old) ? [] : { path: ["tools", `${name}_${old}`], value: false },
    ),
    ...allowed.map((tool) => ({ path: ["tools", `${name}_${tool}`], value: true })),
  ],
};
