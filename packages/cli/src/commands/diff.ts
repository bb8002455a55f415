import { diffListings } from "@mcp-rollcall/project";
import { REPORT_FLAGS, settingsOf } from "../command-line/check-flags.js";
import { defineCommand } from "../command-line/command.js";
import { formatOf } from "../command-line/flags.js";
import { fileOrStdin } from "../command-line/stdin.js";
import { UsageError } from "../command-line/usage-error.js";
import { printReport } from "../render/report.js";

export const command = defineCommand({
  operands: "OLD NEW",
  summary: "Compare two lockfiles or saved listings",
  example: "mcp-rollcall diff yesterday.json today.json --format markdown",
  flags: REPORT_FLAGS,
  async run({ words, flags, signal }) {
    const [older, newer, extra] = words;
    if (older === undefined || newer === undefined || extra !== undefined) {
      throw new UsageError("diff needs two files: OLD and NEW", "Each is a lockfile, or saved output of list --json.");
    }
    const format = formatOf(flags);
    const before = await fileOrStdin(older, signal);
    const after = await fileOrStdin(newer, signal);
    const { findings, hasFailed } = diffListings(before, after, settingsOf(flags));
    printReport(format, { data: { findings }, facts: [], sources: [newer, older] });
    return hasFailed ? 1 : 0;
  },
});
