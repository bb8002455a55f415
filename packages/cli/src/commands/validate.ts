import type { Config } from "@mcp-rollcall/config";
import { validateConfigs } from "@mcp-rollcall/project";
import { defineCommand } from "../command-line/command.js";
import { JSON_FLAG } from "../command-line/flags.js";
import { CONFIG_FLAGS } from "../command-line/project-flags.js";
import { optionsOf, targetsOf } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { printError } from "../render/failure.js";
import { renderFindings, tally } from "../render/findings.js";
import { printJson, printLines, stdout } from "../render/terminal.js";
import { count, oneLine, shortPath } from "../render/text.js";

function overview({ file = "target", host, servers }: Config): string {
  const names = Object.entries(servers).map(([name, { enabled }]) => (enabled ? name : `${name} (off)`));
  return [stdout.bold(oneLine(shortPath(file))), stdout.dim(host), oneLine(names.join(", ")) || "no servers"].join(
    "  ",
  );
}

export const command = defineCommand({
  operands: "[CONFIG…]",
  summary: "Find mistakes in configs, starting nothing",
  example: "mcp-rollcall validate .vscode/mcp.json",
  flags: { ...CONFIG_FLAGS, ...JSON_FLAG },
  async run(invocation) {
    if (invocation.argv) throw new UsageError("validate takes config files, not a command");
    const { servers, findings, configs, errors } = validateConfigs(await targetsOf(invocation), optionsOf(invocation));
    if (invocation.flags.json) {
      for (const error of errors) printError(error);
      printJson({ servers, findings });
    } else {
      const head = configs.length > 0 ? [...configs.map(overview), ""] : [];
      const total = `${count(Object.keys(servers).length, "server")} · ${tally(findings)}`;
      printLines([...head, ...renderFindings(findings, stdout), total]);
    }
    if (errors.length > 0) return 2;
    return findings.some(({ severity }) => severity === "error") ? 1 : 0;
  },
});
