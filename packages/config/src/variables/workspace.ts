import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { EntrySource } from "@mcp-rollcall/core";
import { dialectOf } from "../hosts/index.js";

/** The project that an entry belongs to. A host starts such a server there. */
export function projectOf({ file, host, path = [] }: EntrySource, home: string): string | undefined {
  const dialect = dialectOf(host);
  const named = dialect?.projectAt?.(path);
  if (named !== undefined) return existsSync(named) ? named : undefined;
  if (!file) return undefined;
  for (const pattern of dialect?.projectFiles ?? []) {
    const folder = folderAbove(file, pattern);
    if (folder === undefined) continue;
    return folder === home || dialect?.isOutsideProjects?.(folder) ? undefined : folder;
  }
  return undefined;
}

/** The folder from which the relative `pattern` leads to `file`, if there is one. */
function folderAbove(file: string, pattern: string): string | undefined {
  const wanted = pattern.split("/");
  const actual = file.split(/[\\/]/).slice(-wanted.length);
  const isMatch = wanted.every((segment, index) => segment === "*" || segment === actual[index]);
  return isMatch ? wanted.reduce((folder) => dirname(folder), file) : undefined;
}
