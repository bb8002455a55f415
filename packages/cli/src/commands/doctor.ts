import { applyEdits, doctor, type DoctorOptions, type DoctorReport, planFixes } from "@mcp-rollcall/project";
import { REPORT_FLAGS, settingsOf } from "../command-line/check-flags.js";
import { defineCommand } from "../command-line/command.js";
import { formatOf } from "../command-line/flags.js";
import { LISTING_FLAGS } from "../command-line/project-flags.js";
import { optionsOf, targetsOf } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { factsOfReport, renderComparison, renderHosts } from "../render/doctor.js";
import { renderEditPlan } from "../render/edit-plan.js";
import { type Progress, showingProgress } from "../render/progress.js";
import { printReport } from "../render/report.js";
import { printLines, stderr, stdout } from "../render/terminal.js";
import { count } from "../render/text.js";

// The host decides these.
const { protocol, "client-capabilities": capabilities, settle, ...START_FLAGS } = LISTING_FLAGS;

/** The examination after a fix does not ask again about a file. */
function askingOnce(options: DoctorOptions): DoctorOptions {
  const answers = new Map<string, boolean>();
  const onTrust: DoctorOptions["onTrust"] = async (request) => {
    const answer = answers.get(request.file) ?? (await options.onTrust?.(request)) === true;
    answers.set(request.file, answer);
    return answer;
  };
  return { ...options, onTrust };
}

function adviceOnFixes({ findings }: DoctorReport, isShown: boolean): string[] {
  const fixable = findings.filter(({ isFixable }) => isFixable).length;
  if (fixable === 0) return isShown ? ["There is nothing that an edit can fix."] : [];
  const next = isShown ? "Add --write to apply this." : "Add --fix to see how.";
  return [`An edit can fix ${count(fixable, "finding")}. ${next}`];
}

export const command = defineCommand({
  operands: "[TARGET…]",
  summary: "Show what each host really gives its model, and why not the rest",
  example: "mcp-rollcall doctor --host codex",
  flags: {
    verbose: { short: "v", help: "Show each tool under the name that the model sees" },
    quick: { help: "Start each server once, and look for no cause by experiment" },
    thorough: { help: "Also compare servers that look healthy with a start from the shell" },
    fix: { help: "Show the edits that fix what was found" },
    write: { help: "With --fix, apply the edits and examine again" },
    ...REPORT_FLAGS,
    ...START_FLAGS,
  },
  async run(invocation) {
    const { flags, signal } = invocation;
    const { quick, thorough, verbose = false } = flags;
    if (quick && thorough) throw new UsageError("--quick and --thorough exclude each other");
    if (flags.write && !flags.fix) throw new UsageError("--write needs --fix");
    const format = formatOf(flags);
    const targets = await targetsOf(invocation);

    let progress: Progress | undefined;
    const options: DoctorOptions = {
      ...askingOnce(optionsOf(invocation)),
      ...settingsOf(flags),
      quick,
      thorough,
      onProgress: (awaited, total) => (progress = { awaited, done: total - awaited.length, total }),
    };
    const examine = (): Promise<DoctorReport> =>
      showingProgress(
        () => progress,
        () => doctor(targets, options),
      );

    let report = await examine();
    const plan = flags.fix ? planFixes(report) : undefined;
    const changes = plan?.changes.length && format === "text" ? renderEditPlan(plan, stdout) : [];
    const written = plan && flags.write ? await applyEdits(plan, { signal }) : [];
    if (written.length > 0) {
      if (format === "text")
        printLines([...changes, "", `Wrote ${count(written.length, "file")}. Examining again.`, ""]);
      report = await examine();
    }

    if (format === "text") {
      printLines((report.isComparison ? renderComparison : renderHosts)(report, verbose, stdout));
      if (written.length === 0 && changes.length > 0) printLines(["", ...changes]);
      const advice = adviceOnFixes(report, plan !== undefined && written.length === 0);
      if (advice.length > 0) printLines(advice, stderr);
    } else {
      const data = { ...report, ...(plan && { fixes: { ...plan, written } }) };
      printReport(format, { data, facts: factsOfReport(report) });
    }
    if (report.isIncomplete) return 2;
    return report.hasFailed ? 1 : 0;
  },
});
