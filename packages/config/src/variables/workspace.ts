import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { EntrySource } from "@mcp-rollcall/core";
import { dialectOf } from "../hosts/index.js";

/** The project that an entry belongs to. A host starts such a server there. */
export function projectOf({ file, host, path = [] }: EntrySource, home: string): string | undefined {
  if (path[0] === "projects") return existsSync(String(path[1])) ? String(path[1]) : undefined;
  if (!file) return undefined;
  const slashed = file.replaceAll("\\", "/");
  for (const pattern of dialectOf(host)?.projectFiles ?? []) {
    const keys = pattern.split("/");
    const ends = slashed.split("/").slice(-keys.length);
    if (!keys.every((key, index) => key === "*" || key === ends[index])) continue;
    const root = keys.reduce((folder) => dirname(folder), file);
    const isUsers =
      root === home || /\/\.config\/opencode\/[^/]+$/.test(slashed) || existsSync(join(root, ".claude-plugin"));
    return isUsers ? undefined : root;
  }
  return undefined;
}
