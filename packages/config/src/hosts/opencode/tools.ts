import { staleFindings } from "../../allowlists/stale.js";
import { fact } from "../../as-host/fact.js";
import type { Filter, FilterResult, FilterScope, ToolFacts } from "../../as-host/tools/facts.js";
import { recordOf } from "../helpers.js";
import { matcherOf, modelName, ownPart, rulesFor, sanitisedPatterns, type ToolRule } from "./tool-rules.js";

type Findings = FilterResult["findings"];

const describe = ({ key, section }: ToolRule): string => `"${key}" in ${section.join(".")}`;
const breadthOf = ({ key }: ToolRule): number => (/[*?]/.test(key) ? 1 / (1 + key.replace(/[*?]/g, "").length) : 0);

/** A narrow rule after a broad one is an exception. The other way round, the narrow one has no effect. */
function undoneRules(tool: string, matching: ToolRule[]): Findings {
  const last = matching.at(-1);
  if (!last) return [];
  // "allow" and "ask" may only be about prompts, so it is no accident that a later rule hides such a tool.
  const isUndone = (rule: ToolRule): boolean => (last.hides ? rule.value === true : rule.hides);
  const undone = matching.find((rule) => isUndone(rule) && breadthOf(rule) < breadthOf(last));
  if (!undone) return [];
  const outcome = last.hides ? `hides ${tool}` : `still gives the model ${tool}`;
  return [
    {
      rule: "host-filter-undone",
      severity: "error",
      message: `opencode ${outcome}: the last match counts, and ${describe(last)} comes after ${describe(undone)}`,
      tool,
      hint: `Remove that rule, and put "${undone.key}": "${undone.hides ? "deny" : "allow"}" last in ${[...last.section.slice(0, -1), "permission"].join(".")}.`,
      word: undone.key,
    },
  ];
}

/** The rules that are meant for this server and match none of its tools. */
function staleRules({ config: { settings }, server, names }: FilterScope, rules: ToolRule[]): Findings {
  const own = rules.filter(({ key }) => ownPart(settings, server.name, key) !== undefined);
  // A rule under the server's name as it stands in the config never matches, if opencode changes that name.
  const rawPrefix = `${server.name}_`;
  const unsanitised = Object.entries({ ...recordOf(settings.tools), ...recordOf(settings.permission) })
    .filter(([key, value]) => key.startsWith(rawPrefix) && (value === false || value === "deny"))
    .map(([key]) => key);
  const denied = new Set([...own.filter(({ hides }) => hides).map(({ key }) => key), ...unsanitised]);
  const allowed = own.filter(({ value }) => value === true).map(({ key }) => key);
  const modelNames = names.map((tool) => modelName(server.name, tool));
  if (modelNames.length === 0) return [];
  const list = { label: "A rule", matching: sanitisedPatterns };
  return [
    ...staleFindings({ ...list, kind: "allow", items: allowed }, modelNames, "opencode"),
    ...staleFindings({ ...list, kind: "deny", items: [...denied] }, modelNames, "opencode"),
  ];
}

const lastMatch: Filter = (scope) => {
  const { config, server, names } = scope;
  const rules = rulesFor(config.settings, server.name);
  const matcher = matcherOf(rules);
  const matching = (tool: string): ToolRule[] => matcher(modelName(server.name, tool));
  return {
    passes: (tool) => !matching(tool).at(-1)?.hides,
    findings: [...names.flatMap((tool) => undoneRules(tool, matching(tool))), ...staleRules(scope, rules)],
  };
};

export const tools: ToolFacts = {
  names: fact(
    () =>
      ({ server, tool }) =>
        modelName(server, tool),
    ["`SERVER_TOOL`. Each character outside `A-Za-z0-9_-` becomes `_`. It is never cut.", "run"],
  ),
  clashes: fact("last-wins", ["The later tool replaces the earlier.", "source"]),
  filters: fact(lastMatch, [
    "The keys of `tools`, of `permission`, then of the same in the default agent, match the model's name, with `*` and `?`. The last match counts, and only `false` or `deny` hides.",
    "run",
  ]),
  hidesAppTools: fact(false, ["Given to the model.", "run"]),
};
