import { describePlace } from "@mcp-rollcall/config";
import type { Finding } from "@mcp-rollcall/core";
import { printable } from "@mcp-rollcall/core/internal";
import { marked } from "./failure.js";
import type { Screen } from "./terminal.js";
import { count, oneLine, shortPath, wrap } from "./text.js";

export function tally(findings: readonly Finding[]): string {
  const parts = (["error", "warning", "info"] as const).flatMap((severity) => {
    const number = findings.filter((finding) => finding.severity === severity).length;
    return number > 0 ? count(number, severity === "info" ? "note" : severity) : [];
  });
  return parts.join(", ") || "no findings";
}

function findingLines(finding: Finding, screen: Screen): string[] {
  const { severity, rule, server, tool, path, file, message, hint, excerpt } = finding;
  const mark =
    severity === "error"
      ? screen.red("✗ error")
      : severity === "warning"
        ? screen.yellow("! warning")
        : screen.dim("· note");
  const subject = oneLine([server, tool, path].filter(Boolean).join(" › "));
  const place = oneLine(describePlace({ ...finding, file: file && shortPath(file) }));
  return [
    [mark, subject && screen.bold(subject), screen.dim([place, rule].filter(Boolean).join("  "))]
      .filter(Boolean)
      .join("  "),
    ...wrap(message, screen.width - 4).map((line) => `    ${line}`),
    ...(excerpt
      ? printable(excerpt)
          .split("\n")
          .map((line) => `    ${screen.dim("│")} ${line}`)
      : []),
    ...(hint ? marked(screen.cyan("→"), hint, screen, "    ") : []),
  ];
}

export function renderFindings(findings: readonly Finding[], screen: Screen): string[] {
  return findings.flatMap((finding) => [...findingLines(finding, screen), ""]);
}
