import { preview } from "@mcp-rollcall/core/internal";
import { lintRule } from "./rule.js";
import { subschemasOf } from "./walk.js";

/** An escape is taken whole, so that what it escapes is not read as syntax. */
const PATTERN_TOKENS = /\\[pP]\{|\\[^]|\(\?<?[=!]|[[\]]/g;

export function hasLookaround(pattern: string): boolean {
  let isInClass = false;
  for (const [token] of pattern.matchAll(PATTERN_TOKENS)) {
    if (token === "[" || token === "]") isInClass = token === "[";
    else if (token.startsWith("(") && !isInClass) return true;
  }
  return false;
}

export function hasPropertyEscape(pattern: string): boolean {
  return (pattern.match(PATTERN_TOKENS) ?? []).some((token) => /^\\[pP]\{$/.test(token));
}

function compilesAsUnicode(pattern: string): boolean {
  try {
    new RegExp(pattern, "u");
    return true;
  } catch {
    return false;
  }
}

export const unportablePattern = lintRule({
  id: "unportable-pattern",
  level: "warning",
  help: "A pattern does not compile in hosts that validate in JavaScript",
  check: {
    *tool({ inputSchema, outputSchema }) {
      const all = [...subschemasOf(inputSchema, "/inputSchema"), ...subschemasOf(outputSchema, "/outputSchema")];
      for (const { schema, path } of all) {
        if (typeof schema.pattern !== "string" || compilesAsUnicode(schema.pattern)) continue;
        yield {
          path: `${path}/pattern`,
          message: `The pattern ${preview(schema.pattern)} is not valid in JavaScript with the u flag`,
          hint: "Remove needless escapes, and syntax of other languages. In LangChain and n8n, every call of the tool fails.",
        };
      }
    },
  },
});
