import { resolveEntry } from "@mcp-rollcall/config";
import type { ServerEntries, ServerEntry } from "@mcp-rollcall/core";
import type { CommonOptions } from "./defaults.js";

const mapOf = ({ source }: ServerEntry): string => `${source?.file} ${source?.path?.slice(0, -1).join()}`;

function identityOf(written: ServerEntry, { inputs }: CommonOptions): string | undefined {
  if (written.enabled === false || written.invalid || !["stdio", "http", "sse"].includes(written.type ?? ""))
    return undefined;
  try {
    const {
      type,
      command,
      env = {},
      cwd = process.cwd(),
      url,
      headers = {},
      oauth,
    } = resolveEntry(written, { inputs });
    return JSON.stringify([
      type,
      command,
      Object.entries(env).sort(),
      cwd,
      url,
      Object.entries(headers).sort(),
      oauth,
      written.clientCapabilities,
    ]);
  } catch {
    return undefined;
  }
}

/**
 * People copy one entry into the configs of several hosts; it is started once. Gives the entries to visit, and for each
 * the other names that share its result. Within one map of one file, two names are taken to mean two servers.
 */
export function groupTwins(
  entries: ServerEntries,
  options: CommonOptions,
): { distinct: ServerEntries; twins: Map<string, string[]> } {
  const twins = new Map<string, string[]>();
  if (new Set(Object.values(entries).map(mapOf)).size < 2 || options.resolve) return { distinct: entries, twins };
  const firsts = new Map<string, string>();
  const distinct = new Map<string, ServerEntry>();
  for (const [name, entry] of Object.entries(entries)) {
    const identity = entry.source?.file && identityOf(entry, options);
    const first = identity ? firsts.get(identity) : undefined;
    const original = first === undefined ? undefined : distinct.get(first);
    if (first !== undefined && original && mapOf(original) !== mapOf(entry)) {
      twins.set(first, [...(twins.get(first) ?? []), name]);
      if ((entry.timeout ?? 0) > (original.timeout ?? 30_000))
        distinct.set(first, { ...original, timeout: entry.timeout });
    } else {
      distinct.set(name, entry);
      if (identity && first === undefined) firsts.set(identity, name);
    }
  }
  return { distinct: Object.fromEntries(distinct), twins };
}
