import type { Invocation } from "../command-line/commands.js";
import { loadTargets } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { failuresOf } from "../library/check.js";
import { lockfileBeside, lockMcpConfig } from "../library/lock.js";
import { renderFindings } from "../render/findings.js";
import { totals } from "../render/inventory.js";
import { withProgress } from "../render/progress.js";
import { printJson, printLines, stdout } from "../render/terminal.js";
import { oneLine } from "../render/text.js";

export async function lock(invocation: Invocation): Promise<number> {
  const { words, argv, flags } = invocation;
  if (words.length + (argv ? 1 : 0) !== 1) throw new UsageError("lock needs one config");
  const { entries, options, configs } = await loadTargets(invocation);
  const lockfile = flags.lockfile ?? lockfileBeside(configs[0]?.file);
  if (lockfile === undefined)
    throw new UsageError("Name the lockfile with --lockfile", "This target has no folder to put it in.");

  const { inventory, changes, isWritten } = await withProgress(Object.keys(entries), (onServer) =>
    lockMcpConfig(entries, { ...options, onServer, lockfile, isPartial: Boolean(flags.server) }),
  );
  const failures = failuresOf(inventory);
  const findings = [...changes.map((change) => ({ ...change, severity: "info" as const })), ...failures];
  if (flags.json) printJson({ lockfile, written: isWritten, status: inventory.status, findings });
  else {
    const outcome = `${isWritten ? "Wrote" : "No change to"} ${oneLine(lockfile)} · ${totals(inventory)}`;
    printLines([
      ...renderFindings(findings, stdout),
      outcome,
      ...(failures.length > 0 ? ["A failed server keeps its earlier entry, if it has one."] : []),
    ]);
  }
  return failures.length > 0 ? 1 : 0;
}
