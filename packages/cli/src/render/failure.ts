import { isRecord, messageOf, printable } from "@mcp-rollcall/core/internal";
import { defuse, type Screen } from "./terminal.js";
import { wrap } from "./text.js";

/** Wraps text under a mark, with later lines indented to match. */
export function marked(mark: string, text: string, screen: Screen, indent: string): string[] {
  return wrap(text, screen.width - indent.length - 2).map(
    (line, index) => `${indent}${index === 0 ? mark : " "} ${line}`,
  );
}

/** A command in a hint gets a line of its own and is never broken, so that it can be copied. */
export function hintLines(hint: string, screen: Screen, indent: string): string[] {
  const [words = "", command] = hint.split(/(?<=with:) (?=mcp-rollcall )/);
  return [...marked(screen.cyan("→"), words, screen, indent), ...(command ? [`${indent}  ${printable(command)}`] : [])];
}

export function lastWords(output: string, screen: Screen, indent: string): string[] {
  return wrap(output, screen.width - indent.length - 2).map((line) => `${indent}${screen.dim(`│ ${line}`)}`);
}

/** Any error that ends a command, with no stack. The first line stays whole, so that editors can follow its place. */
export function renderError(error: unknown, screen: Screen): string {
  const detail = (key: string): string =>
    isRecord(error) && typeof error[key] === "string" ? printable(error[key]) : "";
  const code = detail("phase") ? ` [${detail("code")}]` : "";
  const lines = [`${screen.red(`error${code}:`)} ${printable(messageOf(error))}`];
  if (detail("excerpt"))
    lines.push(
      ...detail("excerpt")
        .split("\n")
        .map((line) => `  ${screen.dim("│")} ${line}`),
    );
  if (detail("output")) lines.push(...lastWords(detail("output"), screen, "  "));
  if (detail("hint")) lines.push(`  ${screen.cyan("→")} ${detail("hint")}`);
  return `${defuse(lines.join("\n"))}\n`;
}
