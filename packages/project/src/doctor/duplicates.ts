import { entryBehindProxy } from "@mcp-rollcall/config";
import type { Finding, ServerEntry } from "@mcp-rollcall/core";
import type { Candidate } from "./consent.js";
import { identityOf } from "./starts.js";

function repeated(candidates: Candidate[], keyOf: (candidate: Candidate) => string): [Candidate, ...Candidate[]][] {
  const groups = new Map<string, [Candidate, ...Candidate[]]>();
  for (const candidate of candidates) {
    const key = keyOf(candidate);
    const group = groups.get(key);
    if (group) group.push(candidate);
    else groups.set(key, [candidate]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** The same program or address, whatever its settings. */
function programOf(entry: ServerEntry): string {
  const { command, url } = entryBehindProxy(entry);
  const words = command
    ?.filter((word) => word !== "-y" && word !== "--yes")
    .map((word) => word.replace(/@latest$/, ""));
  return JSON.stringify([words, url?.replace(/\/$/, "")]);
}

/** Servers that one host has twice, and servers that several hosts have. */
export function findDuplicates(candidates: Candidate[]): Finding[] {
  const reachable = candidates.filter(({ launch }) => launch.entry.command ?? launch.entry.url);
  const twice = repeated(reachable, ({ config, launch }) => config.host + identityOf(launch.entry));
  const inOneHost = twice.flatMap(([first, ...others]) =>
    others.map(({ config, server }): Finding => ({
      rule: "duplicate-server",
      severity: "warning",
      message: `It is the same server as ${first.server.name}, so ${config.name} starts it twice`,
      hint: "Remove one of them.",
      host: config.host,
      server: server.name,
      ...server.locate(),
    })),
  );
  const acrossHosts = repeated(reachable, ({ launch }) => programOf(launch.entry))
    .filter((group) => group.some(({ config }) => config !== group[0].config))
    .map(([first, ...others]): Finding => {
      const label = ({ config, server }: Candidate): string =>
        server.name === first.server.name ? config.name : `${config.name} (as ${server.name})`;
      const elsewhere = new Set(others.filter(({ config }) => config !== first.config).map(label));
      const message = `This server is also configured in ${[...elsewhere].join(", ")}`;
      const subject = { host: first.config.host, server: first.server.name };
      return { rule: "shared-server", severity: "info", message, ...subject, ...first.server.locate() };
    });
  return [...inOneHost, ...acrossHosts];
}
