import { defineCommand } from "../command-line/command.js";
import { JSON_FLAG } from "../command-line/flags.js";
import { LISTING_FLAGS, LOCKFILE_FLAG } from "../command-line/project-flags.js";
import { projectOf } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { renderFindings } from "../render/findings.js";
import { totals } from "../render/inventory.js";
import { withProgress } from "../render/progress.js";
import { printJson, printLines, stdout } from "../render/terminal.js";
import { oneLine } from "../render/text.js";

export const command = defineCommand({
  operands: "TARGET",
  summary: "Record every tool's definition in a lockfile",
  example: "mcp-rollcall lock mcp.json",
  flags: { ...LOCKFILE_FLAG, ...JSON_FLAG, ...LISTING_FLAGS },
  async run(invocation) {
    const { words, argv, flags } = invocation;
    if (words.length + (argv ? 1 : 0) !== 1) throw new UsageError("lock needs one config");
    const project = await projectOf(invocation);
    const { file, isWritten, inventory, changes, failures } = await withProgress(project, (onServer) =>
      project.lock({ lockfile: flags.lockfile, onServer }),
    );

    // The changes are accepted now, so they are only notes.
    const findings = [...changes.map((change) => ({ ...change, severity: "info" as const })), ...failures];
    if (flags.json) {
      printJson({ lockfile: file, written: isWritten, status: inventory.status, findings });
    } else {
      const outcome = `${isWritten ? "Wrote" : "No change to"} ${oneLine(file)} · ${totals(inventory)}`;
      printLines([...renderFindings(findings, stdout), outcome]);
      if (failures.length > 0) printLines(["A failed server keeps its earlier entry, if it has one."]);
    }
    return failures.length > 0 ? 1 : 0;
  },
});
