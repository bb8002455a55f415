import type { JsonObject } from "@mcp-rollcall/core";
import { textOf } from "@mcp-rollcall/core/internal";
import { fit, widthOf } from "./columns.js";
import { INDENT } from "./notes.js";
import type { Screen } from "./terminal.js";
import { oneLine } from "./text.js";

/** A line for each resource or template. An address is never cut, since it is there to be copied. */
export function resourceRows(items: readonly JsonObject[], screen: Screen): string[] {
  return items.map(({ uri, uriTemplate, name, description }) => {
    const address = oneLine(textOf(uri ?? uriTemplate));
    const room = screen.width - INDENT.length - widthOf(address) - 2;
    const about = fit(oneLine(textOf(description ?? name).slice(0, 500)), room);
    return `${INDENT}${screen.cyan(address)}  ${screen.dim(about)}`.trimEnd();
  });
}
