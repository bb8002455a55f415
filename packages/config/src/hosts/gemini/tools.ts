import { fact } from "../../as-host/fact.js";
import type { Filter, FilterResult, ToolFacts } from "../../as-host/tools/facts.js";
import { allOf, listsInEntry } from "../../as-host/tools/filters.js";
import { exactNames } from "../../allowlists/patterns.js";
import { staleFindings } from "../../allowlists/stale.js";
import { valueAt } from "../../syntax/syntax.js";
import { stringSetOf } from "../helpers.js";
import { gemini, withoutArguments } from "./dialect.js";

const MAX_LENGTH = 63;
const KEPT_AT_EACH_END = 30;

function modelName(server: string, tool: string): string {
  const joined = `${server}_${tool}`;
  const name = (joined.startsWith("mcp_") ? joined : `mcp_${joined}`).replace(/[^\w.:-]/g, "_");
  return name.length > MAX_LENGTH ? `${name.slice(0, KEPT_AT_EACH_END)}...${name.slice(-KEPT_AT_EACH_END)}` : name;
}

/** The only patterns that the lists under `tools` know. */
const patternsFor = (server: string): string[] => ["*", "mcp_*", `mcp_${server}_*`];

const excludedInSettings: Filter = ({ config, server, names }) => {
  const excluded = stringSetOf(valueAt(config.settings, ["tools", "exclude"]));
  const prefix = modelName(server.name, "");
  const patterns = patternsFor(server.name);
  function passes(tool: string): boolean {
    const full = modelName(server.name, tool);
    const short = full.startsWith(prefix) ? full.slice(prefix.length) : full;
    const covering = full.startsWith(`mcp_${server.name}_`) ? patterns : ["*", "mcp_*"];
    return ![full, short, ...covering].some((item) => excluded.has(item));
  }
  // The list is for all tools, so an item counts as this server's only if no longer server name starts it.
  const longer = config.servers.map(({ name }) => modelName(name, "")).filter(({ length }) => length > prefix.length);
  const isOwn = (item: string): boolean => item.startsWith(prefix) && !longer.some((each) => item.startsWith(each));
  const items = [...excluded].filter((item) => isOwn(item) && !patterns.includes(item));
  const list = { kind: "deny", label: "tools.exclude", items, matching: exactNames } as const;
  const fullNames = names.map((tool) => modelName(server.name, tool));
  return { passes, findings: staleFindings(list, fullNames, gemini.name) };
};

/** `tools.core` reads as a list of built-in tools, and yet it shuts out every tool that it does not name. */
const coreTools: Filter = ({ config, server, names }): FilterResult => {
  const list = valueAt(config.settings, ["tools", "core"]);
  const kept = [stringSetOf(list), stringSetOf(valueAt(config.settings, ["tools", "allowed"]))];
  const isKept = (item: string): boolean => kept.some((items) => items.has(item));
  const passes = (tool: string): boolean =>
    !Array.isArray(list) || [modelName(server.name, tool), ...patternsFor(server.name)].some(isKept);
  if (names.length === 0 || names.some(passes)) return { passes, findings: [] };
  const message = "Gemini CLI hides all tools of this server, since tools.core is set and names none of them";
  const hint = `Add "mcp_${server.name}_*" to tools.core, which also lets them run unasked, or remove tools.core.`;
  return { passes, findings: [{ rule: "host-hides-tool", severity: "warning", message, hint }] };
};

export const tools: ToolFacts = {
  names: fact(
    () =>
      ({ server, tool }) =>
        modelName(server, tool),
    [
      "`mcp_SERVER_TOOL`. Each character outside `A-Za-z0-9_.:-` becomes `_`. Over 63 characters: the first 30, `...` and the last 30.",
      "run",
    ],
    ["`mcp_` is not doubled.", "source"],
  ),
  clashes: fact("last-wins", ["The later tool replaces the earlier.", "source"]),
  filters: fact(
    allOf(listsInEntry(gemini, withoutArguments), excludedInSettings, coreTools),
    [
      "`includeTools` and `excludeTools` match exact names, so `*` is literal. `tool(args)` counts only in `includeTools`, where an empty list allows none.",
      "run",
    ],
    ["`tools.exclude` takes the model's name, with or without its prefix, or `mcp_SERVER_*`.", "run"],
    ["`tools.core` hides every tool that it does not name.", "run"],
    ["Deny rules in policy files hide tools too. mcp-rollcall does not read those.", "docs"],
  ),
  hidesAppTools: fact(false, ["Given to the model.", "run"]),
};
