import type { Finding } from "@mcp-rollcall/core";
import { oneLine, subjectOf } from "./text.js";

/** A pull request's comment holds 65,536 characters. */
const MAX_CHARACTERS = 60_000;
const WORD_JOINER = "&#8288;";

/** Entities keep markup as text. The joiner stops GitHub from making links, mentions and emoji of what is left. */
function escape(text: string): string {
  return oneLine(text).replace(/[&<>[\]`*_~|\\!$]|[@#]|:(?=\S)|(?<=www)\./gi, (character) => {
    const entity = `&#${character.charCodeAt(0)};`;
    return "@#:.".includes(character) ? entity + WORD_JOINER : entity;
  });
}

/** A report for a pull request. Nothing in a finding can become markup. */
export function toMarkdown(findings: readonly Finding[], summary: string): string {
  const lines = ["### mcp-rollcall", "", escape(summary)];
  if (findings.length > 0) lines.push("", "| Severity | Rule | Where | Finding |", "| --- | --- | --- | --- |");
  const ordered = (["error", "warning", "info"] as const).flatMap((severity) =>
    findings.filter((each) => each.severity === severity),
  );
  let size = 0;
  for (const [index, finding] of ordered.entries()) {
    const { severity, rule, message, hint, file, line } = finding;
    const place = file && line !== undefined ? `${file} line ${line}` : (file ?? "");
    const where = [subjectOf(finding), place].filter(Boolean).map(escape);
    const row = `| ${severity} | ${escape(rule)} | ${where.join("<br>")} | ${escape(message)}${hint ? `<br>${escape(hint)}` : ""} |`;
    size += row.length;
    if (size > MAX_CHARACTERS) {
      lines.push("", `And ${findings.length - index} more.`);
      break;
    }
    lines.push(row);
  }
  return `${lines.join("\n")}\n`;
}
