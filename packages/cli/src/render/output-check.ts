import type { OutputCheck } from "@mcp-rollcall/project";
import { printLines, stderr } from "./terminal.js";
import { oneLine } from "./text.js";

const HEADINGS = {
  invalid: "The result does not fit the tool's outputSchema:",
  unchecked: "The result was not checked, since the tool's outputSchema cannot be used:",
};

export function printOutputCheck({ status, messages }: OutputCheck): void {
  if (status === "valid") return;
  printLines([stderr.yellow(HEADINGS[status]), ...messages.map((message) => `  ${oneLine(message)}`)], stderr);
}
