import { type Finding, type JsonObject, VERSION } from "@mcp-rollcall/core";
import { describeRule } from "./rule-help.js";
import { sentenceOf, subjectOf } from "./text.js";

const LEVELS = { error: "error", warning: "warning", info: "note" } as const;

/** In SARIF, brackets make links and braces make placeholders. */
const asText = (text: string): string => text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");

function uriOf(file: string): string {
  const path = file.split(/[\\/]/).map(encodeURIComponent).join("/");
  const hasDriveLetter = /^[a-z]%3A\//i.test(path);
  if (hasDriveLetter) return `file:///${path.replace("%3A", ":")}`;
  return path.startsWith("/") ? `file://${path}` : path;
}

/** A SARIF 2.1.0 log. Give files relative to the repository's root, for code scanning to place them. */
export function toSarif(findings: readonly Finding[]): JsonObject {
  const rules = [...new Set(findings.map(({ rule }) => rule))].map((id) => {
    const { summary, description, help } = describeRule(id);
    return { id, shortDescription: { text: summary }, fullDescription: { text: description }, help: { text: help } };
  });
  const results = findings.map((finding) => {
    const { rule, severity, file, line = 1, column = 1 } = finding;
    const name = subjectOf(finding);
    const location = {
      ...(file && {
        physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line, startColumn: column } },
      }),
      ...(name && { logicalLocations: [{ fullyQualifiedName: name }] }),
    };
    return {
      ruleId: rule,
      level: LEVELS[severity],
      message: { text: asText(sentenceOf(finding)) },
      locations: file || name ? [location] : [],
    };
  });
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      { tool: { driver: { name: "mcp-rollcall", version: VERSION, rules } }, columnKind: "utf16CodeUnits", results },
    ],
  };
}
