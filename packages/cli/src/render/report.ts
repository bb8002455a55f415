import { isAbsolute, relative } from "node:path";
import { toGithubAnnotations, toMarkdown, toSarif } from "@mcp-rollcall/audit";
import type { Finding } from "@mcp-rollcall/core";
import { renderFindings, tally } from "./findings.js";
import { printJson, printLines, stdout } from "./terminal.js";

export const REPORT_FORMATS = ["text", "json", "markdown", "github", "sarif"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export interface Report {
  /** What `json` prints. */
  data: { findings: Finding[]; [field: string]: unknown };
  /** For the summary line. */
  facts: string[];
  /** A last line, for a terminal. */
  advice?: string;
}

/** CI systems place findings by paths from the checkout's root. */
function withRelativeFile(finding: Finding): Finding {
  const file = finding.file && relative(".", finding.file);
  if (!file || file.startsWith("..") || isAbsolute(file)) return finding;
  return { ...finding, file: file.replaceAll("\\", "/") };
}

export function printReport(format: ReportFormat, { data, facts, advice }: Report): void {
  const { findings } = data;
  const summary = [...facts, tally(findings)].join(" · ");
  switch (format) {
    case "text":
      return printLines([...renderFindings(findings, stdout), summary, ...(advice ? [advice] : [])]);
    case "json":
      return printJson(data);
    case "markdown":
      return stdout.write(toMarkdown(findings.map(withRelativeFile), summary));
    case "github":
      return stdout.write(`${toGithubAnnotations(findings.map(withRelativeFile))}${summary}\n`);
    case "sarif":
      return printJson(toSarif(findings.map(withRelativeFile)));
  }
}
