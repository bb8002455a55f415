import { fact } from "../../as-host/fact.js";
import type { ToolFacts, ToolIdentity } from "../../as-host/tools/facts.js";
import { listsInEntry } from "../../as-host/tools/filters.js";
import { roo } from "./dialect.js";

const MAX_LENGTH = 64;

function sanitise(name: string): string {
  const kept = name.replace(/\s+/g, "_").replace(/[^\w-]/g, "");
  return kept.replace(/--+/g, "-").replace(/^(?=[\d-])/, "_");
}

const modelName = ({ server, tool }: ToolIdentity): string =>
  `mcp--${sanitise(server)}--${sanitise(tool)}`.slice(0, MAX_LENGTH);

export const tools: ToolFacts = {
  names: fact(
    () => modelName,
    [
      "`mcp--SERVER--TOOL`, cut at 64. Spaces become `_`, other characters outside `A-Za-z0-9_-` are removed, and `--` becomes `-`. A part that starts with a digit or `-` gets a `_` first.",
      "source",
    ],
  ),
  filters: fact(listsInEntry(roo), ["`disabledTools` matches exact names, so `*` is literal.", "source"]),
};
