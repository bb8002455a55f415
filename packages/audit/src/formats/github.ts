import type { Finding } from "@mcp-rollcall/core";
import { sentenceOf } from "./text.js";

const encode = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

/** One workflow command for each finding, which GitHub Actions shows at its line. */
export function toGithubAnnotations(findings: readonly Finding[]): string {
  const lines = findings.map((finding) => {
    const { severity, rule, file, line, column } = finding;
    const properties = Object.entries({ file, line, col: column, title: rule }).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encode(String(value), /[%\r\n:,]/g)}`,
    );
    return `::${severity === "info" ? "notice" : severity} ${properties.join(",")}::${encode(sentenceOf(finding), /[%\r\n]/g)}\n`;
  });
  return lines.join("").replaceAll("##[", "# #[");
}
