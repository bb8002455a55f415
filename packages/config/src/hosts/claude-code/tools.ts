import { starPatterns } from "../../allowlists/patterns.js";
import { staleFindings } from "../../allowlists/stale.js";
import { approximate, fact } from "../../as-host/fact.js";
import type { Filter, FilterResult, ToolFacts } from "../../as-host/tools/facts.js";
import type { HostServer } from "../../as-host/host-config.js";
import { valueAt } from "../../syntax/syntax.js";
import { stringsOf } from "../helpers.js";
import { permissionPrefix } from "./dialect.js";

const modelName = (server: string, tool: string): string => permissionPrefix(server) + tool.replace(/[^\w-]/g, "_");

const denyRules: Filter = ({ config, server, names }) => {
  const prefix = permissionPrefix(server.name);
  // A rule with parentheses refuses some calls, and leaves the tool visible.
  const rulesIn = (list: string): string[] =>
    stringsOf(valueAt(config.settings, ["permissions", list]))
      .filter((rule) => !rule.includes("("))
      .map((rule) => (`${rule}__` === prefix ? `${prefix}*` : rule));
  const denied = rulesIn("deny");
  const denying = starPatterns(denied);
  const allowed = new Set(rulesIn("allow"));
  const modelNames = names.map((tool) => modelName(server.name, tool));

  const overruled = names.flatMap((tool): FilterResult["findings"] => {
    const name = modelName(server.name, tool);
    const rules = denying(name);
    if (!allowed.has(name) || rules.length === 0 || rules.includes(name)) return [];
    const message = `Claude Code hides ${tool} although permissions.allow names it: "${rules[0]}" in permissions.deny wins`;
    const hint = "An allow rule makes no exception to a deny rule. Deny the other tools by name.";
    return [{ rule: "host-filter-undone", severity: "warning", message, tool, hint }];
  });
  const items = denied.filter((rule) => rule.startsWith(prefix) && rule !== `${prefix}*`);
  const list = { kind: "deny", label: "permissions.deny", items, matching: starPatterns } as const;
  return {
    passes: (tool) => denying(modelName(server.name, tool)).length === 0,
    findings: [...overruled, ...staleFindings(list, modelNames, config.name)],
  };
};

function deferral({ raw }: HostServer): { message: string; hint: string } | undefined {
  if (raw.alwaysLoad === true) return undefined;
  return {
    message:
      "By default Claude Code loads these tools only when the model searches for them, so they cost less until then",
    hint: 'To load them at the start, set "alwaysLoad": true in the entry.',
  };
}

export const tools: ToolFacts = {
  names: approximate(
    () =>
      ({ server, tool }) =>
        modelName(server, tool),
    ["`mcp__SERVER__TOOL`. In a plugin, SERVER is `plugin_PLUGIN_SERVER`.", "docs"],
    ["Each character outside `A-Za-z0-9_-` becomes `_`, which is stated only for plugins.", "docs"],
  ),
  filters: fact(denyRules, [
    "`permissions.deny` hides by the model's name, with `*`, or by `mcp__SERVER`. It beats every allow rule. A rule with parentheses hides nothing.",
    "docs",
  ]),
  descriptionLimit: approximate(2048, ["Cut at 2 kB.", "docs"]),
  deferral: fact(deferral, ["Tools wait behind a search, unless the entry has `alwaysLoad: true`.", "docs"]),
};
