import { findConfigs } from "@mcp-rollcall/project";
import { defineCommand } from "../command-line/command.js";
import { JSON_FLAG } from "../command-line/flags.js";
import { HOST_FLAG } from "../command-line/project-flags.js";
import { UsageError } from "../command-line/usage-error.js";
import { wrap } from "../render/columns.js";
import { placesSearched } from "../render/failure.js";
import { printJson, printLines, stdout } from "../render/terminal.js";
import { oneLine, shortPath } from "../render/text.js";

export const command = defineCommand({
  operands: "",
  summary: "Show the configs of this user and this project",
  example: "mcp-rollcall configs --verbose",
  flags: { ...HOST_FLAG, verbose: { short: "v", help: "Show every place that was searched" }, ...JSON_FLAG },
  run({ flags, words }) {
    if (words.length > 0) throw new UsageError("configs takes no target", "To look at one file, use validate.");
    const { found, searched } = findConfigs({ host: flags.host });
    const configs = found.map(({ config, error, ...location }) => ({
      ...location,
      servers: Object.keys(config?.servers ?? {}),
      ...(error && { error: error.message }),
    }));
    if (flags.json) {
      printJson({ configs, searched });
      return 0;
    }
    const rows = configs.flatMap(({ file, host, scope, servers, error }) => {
      const details = wrap(oneLine(error ?? servers.join(", ")), stdout.width - 4);
      return [
        `${stdout.bold(oneLine(shortPath(file)))}  ${stdout.dim(`${host} · ${scope}`)}`,
        ...details.map((line) => `    ${error ? stdout.red(line) : line}`),
      ];
    });
    if (configs.length === 0) rows.push("No MCP config was found.");
    if (configs.length === 0 || flags.verbose) rows.push(placesSearched(searched));
    printLines(rows);
    return 0;
  },
});
