import type { JsonObject, Prompt, Tool } from "@mcp-rollcall/core";
import { schemaOfPrompt } from "@mcp-rollcall/core/internal";
import type { Screen } from "./terminal.js";
import { fit, oneLine, textOf, widthOf } from "./text.js";
import { INDENT } from "./tools.js";

/** A prompt is shown, and its arguments are checked, as a tool's are. */
export const promptAsTool = (prompt: Prompt): Tool => ({
  name: prompt.name,
  description: textOf(prompt.description),
  inputSchema: schemaOfPrompt(prompt),
});

/** A line for each resource or template. An address is never cut, since it is there to be copied. */
export function resourceRows(items: readonly JsonObject[], screen: Screen): string[] {
  return items.map(({ uri, uriTemplate, name, description }) => {
    const address = oneLine(textOf(uri ?? uriTemplate));
    const about = fit(
      oneLine(textOf(description ?? name).slice(0, 500)),
      screen.width - INDENT.length - widthOf(address) - 2,
    );
    return `${INDENT}${screen.cyan(address)}  ${screen.dim(about)}`.trimEnd();
  });
}
