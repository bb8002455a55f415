import type { Finding } from "@mcp-rollcall/core";
import { printable } from "@mcp-rollcall/core/internal";

export const oneLine = (text: string): string => printable(text).replace(/\s+/g, " ").trim();

export function subjectOf({ host, server, tool, path }: Finding): string {
  return oneLine([host, server, tool, path].filter(Boolean).join(" › "));
}

export function sentenceOf(finding: Finding): string {
  const subject = subjectOf(finding);
  return printable(`${subject && `${subject}: `}${finding.message}${finding.hint ? `\n${finding.hint}` : ""}`);
}
