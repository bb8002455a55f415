import { findingsOf, findStaleNames, type Merged } from "@mcp-rollcall/config";
import type { Finding, Inventory } from "@mcp-rollcall/core";
import type { CommonOptions } from "./defaults.js";

/** Guesses that a real connection has settled, one way or the other. */
const SETTLED_BY_CONNECTING = new Set(["command-not-found", "missing-folder", "unset-variable", "unknown-type"]);

export function findingsOfServers({ servers }: Inventory): Finding[] {
  return Object.entries(servers).flatMap(([server, { error, warnings }]): Finding[] => {
    const lastWords = error?.output ? ` Its last output: ${error.output.split("\n").slice(-5).join("\n")}` : "";
    const failure =
      error &&
      ({
        rule: "server-failed",
        severity: "error",
        message: `${error.message} (${error.code}).${lastWords}`,
        server,
        hint: error.hint,
      } as const);
    const remarks = warnings.map(
      ({ code, message }) =>
        ({ rule: "server-warning", severity: "warning", message: `${message} (${code})`, server }) as const,
    );
    return [...(failure ? [failure] : []), ...remarks];
  });
}

/** The configs' own findings, under the merged names and for the merged servers only. */
export function findingsOfConfigs({ entries, origins }: Merged, { inputs }: CommonOptions): Finding[] {
  const configs = new Set([...origins.values()].map(({ config }) => config));
  return [...configs].flatMap((config) => {
    const keys = new Map(
      [...origins].flatMap(([key, origin]) => (origin.config === config && key in entries ? [[origin.name, key]] : [])),
    );
    return findingsOf(config, { inputs }).flatMap((finding) => {
      if (SETTLED_BY_CONNECTING.has(finding.rule) || (!config.file && finding.rule === "secret-in-file")) return [];
      const server = finding.server === undefined ? undefined : keys.get(finding.server);
      // An entry's error comes back as its server's failure.
      return finding.server === undefined
        ? finding
        : server === undefined || finding.severity === "error"
          ? []
          : { ...finding, server };
    });
  });
}

/** Gives a finding about a server the place of that server's entry. */
export function placed(finding: Finding, { origins }: Merged): Finding {
  const origin = finding.server === undefined || finding.file ? undefined : origins.get(finding.server);
  return {
    ...finding,
    ...origin?.config.locate(origin.name, finding.rule.startsWith("stale-") ? finding.tool : undefined),
  };
}

export function liveFindings(merged: Merged, inventory: Inventory, options: CommonOptions): Finding[] {
  const found = [...findingsOfServers(inventory), ...findStaleNames(merged.entries, inventory)];
  return [...findingsOfConfigs(merged, options), ...found.map((finding) => placed(finding, merged))];
}
