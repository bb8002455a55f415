import { doctor, type DoctorOptions } from "@mcp-rollcall/project";
import { REPORT_FLAGS, settingsOf } from "../command-line/check-flags.js";
import { defineCommand } from "../command-line/command.js";
import { formatOf } from "../command-line/flags.js";
import { LISTING_FLAGS } from "../command-line/project-flags.js";
import { optionsOf, targetsOf } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { factsOfReport, renderComparison, renderHosts } from "../render/doctor.js";
import { type Progress, showingProgress } from "../render/progress.js";
import { printReport } from "../render/report.js";
import { printLines, stdout } from "../render/terminal.js";

// The host decides these.
const { protocol, "client-capabilities": capabilities, settle, ...START_FLAGS } = LISTING_FLAGS;

export const command = defineCommand({
  operands: "[TARGET…]",
  summary: "Show what each host really gives its model, and why not the rest",
  example: "mcp-rollcall doctor --host codex",
  flags: {
    verbose: { short: "v", help: "Show each tool under the name that the model sees" },
    quick: { help: "Start each server once, and look for no cause by experiment" },
    thorough: { help: "Also compare servers that look healthy with a start from the shell" },
    ...REPORT_FLAGS,
    ...START_FLAGS,
  },
  async run(invocation) {
    const { flags } = invocation;
    const { quick, thorough, verbose = false } = flags;
    if (quick && thorough) throw new UsageError("--quick and --thorough exclude each other");
    const format = formatOf(flags);
    const targets = await targetsOf(invocation);

    let progress: Progress | undefined;
    const options: DoctorOptions = {
      ...optionsOf(invocation),
      ...settingsOf(flags),
      quick,
      thorough,
      onProgress: (awaited, total) => (progress = { awaited, done: total - awaited.length, total }),
    };
    const report = await showingProgress(
      () => progress,
      () => doctor(targets, options),
    );

    if (format === "text") printLines((report.isComparison ? renderComparison : renderHosts)(report, verbose, stdout));
    else printReport(format, { data: { ...report }, facts: factsOfReport(report) });
    if (report.isIncomplete) return 2;
    return report.hasFailed ? 1 : 0;
  },
});
