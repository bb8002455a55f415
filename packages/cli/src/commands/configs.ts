import { configLocations } from "@mcp-rollcall/config";
import type { Invocation } from "../command-line/commands.js";
import { discover, placesSearched } from "../command-line/sources.js";
import { UsageError } from "../command-line/usage-error.js";
import { printJson, printLines, stdout } from "../render/terminal.js";
import { oneLine, shortPath, wrap } from "../render/text.js";

export function configs(invocation: Invocation): number {
  const { flags, words } = invocation;
  if (words.length > 0) throw new UsageError("configs takes no target", "To look at one file, use validate.");
  const found = discover(invocation).map(({ config, error, ...location }) => ({
    ...location,
    servers: Object.keys(config?.servers ?? {}),
    ...(error && { error: error.message }),
  }));
  if (flags.json) {
    printJson({ configs: found, searched: configLocations() });
    return 0;
  }
  const rows = found.flatMap(({ file, host, scope, servers, error }) => [
    `${stdout.bold(oneLine(shortPath(file)))}  ${stdout.dim(`${host} · ${scope}`)}`,
    ...wrap(oneLine(error ?? servers.join(", ")), stdout.width - 4).map(
      (line) => `    ${error ? stdout.red(line) : line}`,
    ),
  ]);
  if (found.length === 0) rows.push("No MCP config was found.");
  printLines(found.length === 0 || flags.verbose ? [...rows, placesSearched(flags.host)] : rows);
  return 0;
}
