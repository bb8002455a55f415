import { fact } from "../../as-host/fact.js";
import type { Naming, ToolFacts } from "../../as-host/tools/facts.js";

const MAX_LENGTH = 64;
const MAX_SERVER_LENGTH = 13;

const names: Naming = (all) => {
  const prefixes = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const { server, serverTitle } of all) {
    if (prefixes.has(server)) continue;
    const lowerCase = (serverTitle ?? server).toLowerCase();
    const stem = lowerCase.replace(/[^a-z0-9_.-]+/g, "_").slice(0, MAX_SERVER_LENGTH);
    const number = (uses.get(stem) ?? 0) + 1;
    uses.set(stem, number);
    prefixes.set(server, `mcp_${stem}${number > 1 ? number : ""}_`);
  }
  return ({ server, tool }) => `${prefixes.get(server)}${tool}`.replace(/[^\w-]/g, "_").slice(0, MAX_LENGTH);
};

export const tools: ToolFacts = {
  names: fact(names, [
    "`mcp_PREFIX_TOOL`, cut at 64. PREFIX is the server's own title or name, else its key: lower case, 13 characters, numbered in a clash. Characters outside `A-Za-z0-9_-` become `_`.",
    "source",
  ]),
  hidesAppTools: fact(true, ["Hidden.", "source"]),
};
