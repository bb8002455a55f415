import { headerParametersOf, preview } from "@mcp-rollcall/core/internal";
import { groupBy } from "../canonical.js";
import { describeHidden } from "./hidden.js";
import { lintRule, type Problem } from "./rule.js";
import { forEachText } from "./walk.js";

export const duplicateTool = lintRule({
  id: "duplicate-tool",
  level: "error",
  help: "Two tools of one server share a name",
  check: {
    *server({ tools }) {
      for (const [name, { length }] of groupBy(tools, (tool) => tool.name)) {
        if (length === 1) continue;
        yield { tool: name, path: "/name", message: `${length} tools have this name`, hint: "Give each its own name." };
      }
    },
  },
});

export const toolName = lintRule({
  id: "tool-name",
  level: "warning",
  help: "A name is outside what the specification recommends",
  check: {
    *tool({ name }) {
      if (/^[\w.-]{1,128}$/.test(name)) return;
      yield {
        path: "/name",
        message: `The name ${preview(name)} is unusual`,
        hint: "Use 1 to 128 of A-Z, a-z, 0-9, _, - and the dot.",
      };
    },
  },
});

export const missingDescription = lintRule({
  id: "missing-description",
  level: "warning",
  help: "A tool has no description",
  check: {
    *tool({ description }) {
      if (description.trim() !== "") return;
      yield {
        path: "/description",
        message: "The tool has no description",
        hint: "Say what it does and when to use it.",
      };
    },
  },
});

export const invalidHeader = lintRule({
  id: "invalid-header",
  level: "error",
  help: "An x-mcp-header is not valid",
  check: {
    *tool({ inputSchema }) {
      for (const { path, message } of headerParametersOf(inputSchema).faults) {
        yield {
          path: `/inputSchema${path}`,
          message,
          hint: "Mend or remove it. Until then, clients cannot call this tool over HTTP.",
        };
      }
    },
  },
});

const HIDDEN_HINT = "A model reads these and people do not. Have them removed, and ask where they came from.";

export const hiddenCharacters = lintRule({
  id: "hidden-characters",
  level: "error",
  help: "Text that a model reads has characters that people cannot see",
  check: {
    *server({ instructions }) {
      const hidden = describeHidden(instructions);
      if (hidden) yield { message: `The instructions have ${hidden}`, hint: HIDDEN_HINT };
    },
    tool(tool) {
      const problems: Problem[] = [];
      forEachText(tool, "", (text, path) => {
        // A pattern names control characters in order to forbid them, so only those beyond U+FFFF count there.
        const hidden = describeHidden(path.endsWith("/pattern") ? text.replace(/[\0-\uffff]/gu, "") : text);
        if (hidden) problems.push({ path, message: `The text has ${hidden}`, hint: HIDDEN_HINT });
      });
      return problems;
    },
  },
});
