import type { Invocation } from "../command-line/commands.js";
import { listTargets, loadTargets } from "../command-line/targets.js";
import { liveFindings } from "../library/live-findings.js";
import { renderFindings, tally } from "../render/findings.js";
import { totals } from "../render/inventory.js";
import { printJson, printLines, stdout } from "../render/terminal.js";

export async function check(invocation: Invocation): Promise<number> {
  const targets = await loadTargets(invocation);
  const inventory = await listTargets(targets);
  const findings = liveFindings(targets, inventory, targets.options);
  if (invocation.flags.json) printJson({ findings, status: inventory.status });
  else printLines([...renderFindings(findings, stdout), `${totals(inventory)} · ${tally(findings)}`]);
  if (targets.hasUnreadable || targets.hasSkipped) return 2;
  return findings.some(({ severity }) => severity === "error") ? 1 : 0;
}
