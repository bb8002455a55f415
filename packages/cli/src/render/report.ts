import { isAbsolute, relative } from "node:path";
import { toGithubAnnotations, toMarkdown, toSarif } from "@mcp-rollcall/audit";
import type { Finding } from "@mcp-rollcall/core";
import type { Flags } from "../command-line/flags.js";
import { UsageError } from "../command-line/usage-error.js";
import { renderFindings, tally } from "./findings.js";
import { printJson, printLines, stdout } from "./terminal.js";

export type Printer = (report: { findings: Finding[] }, facts: string[], advice?: string) => void;

/** CI systems place findings by paths from the checkout's root. */
function withRelativeFiles(findings: Finding[]): Finding[] {
  return findings.map((finding) => {
    const file = finding.file && relative(".", finding.file);
    return file && !file.startsWith("..") && !isAbsolute(file)
      ? { ...finding, file: file.replaceAll("\\", "/") }
      : finding;
  });
}

const summaryOf = (findings: Finding[], facts: string[]): string => [...facts, tally(findings)].join(" · ");

const PRINTERS: Record<string, Printer | undefined> = {
  text: ({ findings }, facts, advice) =>
    printLines([...renderFindings(findings, stdout), summaryOf(findings, facts), ...(advice ? [advice] : [])]),
  json: (report) => printJson(report),
  markdown: ({ findings }, facts) => stdout.write(toMarkdown(withRelativeFiles(findings), summaryOf(findings, facts))),
  github: ({ findings }, facts) =>
    stdout.write(`${toGithubAnnotations(withRelativeFiles(findings))}${summaryOf(findings, facts)}\n`),
  sarif: ({ findings }) => printJson(toSarif(withRelativeFiles(findings))),
};

export function printerOf({ json, format = json ? "json" : "text" }: Flags): Printer {
  const printer = PRINTERS[format];
  if (json && format !== "json") throw new UsageError("--json and --format do not go together");
  if (!printer) throw new UsageError(`--format must be one of ${Object.keys(PRINTERS).join(", ")}`);
  return printer;
}
