import type { Finding, Severity } from "@mcp-rollcall/core";
import { clip } from "@mcp-rollcall/core/internal";
import { groupBy } from "../canonical.js";
import { type ReportSection, RULE_LABELS, toolsOf } from "./outline.js";
import { describeRule } from "./rule-help.js";
import { oneLine } from "./text.js";
import { hasWordDiff } from "./value-diff.js";

export interface SummaryRow {
  severity: Severity;
  label: string;
  text: string;
}

const MAX_NAMES = 6;
const MAX_REPEATS = 3;
const MAX_LENGTH = 120;

/** The message, or what its rule finds where the message is a diff of words. */
export const headlineOf = (finding: Finding): string =>
  hasWordDiff(finding) ? describeRule(finding.rule).summary : finding.message;

const brief = (finding: Finding): string => clip(oneLine(headlineOf(finding)), MAX_LENGTH);

function subjectsOf(first: Finding, findings: Finding[]): string {
  const tools = toolsOf(findings);
  if (tools.length === 0) return brief(first) + (findings.length > 1 ? `, and ${findings.length - 1} more` : "");
  const names = tools.slice(0, MAX_NAMES).map((name) => clip(oneLine(name), MAX_LENGTH));
  const rest = tools.length > MAX_NAMES ? ` and ${tools.length - MAX_NAMES} more` : "";
  return `${tools.length} ${tools.length === 1 ? "tool" : "tools"}: ${names.join(", ")}${rest}`;
}

/** A row for each kind of finding, worst first, and one for each of the changes that most tools share. */
export function summaryOf({ findings, groups }: ReportSection): SummaryRow[] {
  const kinds = [...groupBy(findings, ({ severity, rule }) => `${severity} ${rule}`).values()];
  const byKind = kinds.flatMap((alike): SummaryRow[] => {
    const [first] = alike;
    if (!first) return [];
    return [
      { severity: first.severity, label: RULE_LABELS.get(first.rule) ?? first.rule, text: subjectsOf(first, alike) },
    ];
  });
  const repeated = groups
    .filter(({ tools }) => tools.length > 1)
    .sort((a, b) => b.tools.length - a.tools.length)
    .flatMap(({ tools, findings: shared }) =>
      shared.map((each) => ({ severity: each.severity, label: `In ${tools.length} tools`, text: brief(each) })),
    );
  return [...byKind, ...repeated.slice(0, MAX_REPEATS)];
}
