import type { Finding, Inventory } from "@mcp-rollcall/core";
import { finding, type RuleId } from "../rules.js";
import type { Visible } from "../visible.js";
import { lintForAuthor } from "./author.js";
import { PROFILE_NAMES, type ProfileName } from "./profiles.js";
import { lintForProfile } from "./providers.js";
import type { LintRule, ListedServer, Problem } from "./rule.js";
import { LINT_RULES } from "./rules.js";

export interface LintOptions {
  profiles?: readonly ProfileName[];
  /** Collisions and providers' limits concern only these. By default, all. */
  visible?: Visible;
}

export function lintInventory(
  { tools, servers }: Inventory,
  { profiles = [], visible = (_, all) => all }: LintOptions = {},
): Finding[] {
  const unknown = profiles.find((profile) => !PROFILE_NAMES.includes(profile));
  if (unknown) throw new RangeError(`There is no profile named "${unknown}". There are: ${PROFILE_NAMES.join(", ")}`);
  const listed = Object.entries(tools);
  const offered = listed.flatMap(([server, all]) => visible(server, all).map((tool) => ({ server, tool })));
  return [
    ...listed.flatMap(([name, all]) =>
      lintServer(name, { tools: all, instructions: servers[name]?.instructions ?? "" }),
    ),
    ...runRules((check) => check.offered?.(offered)),
    ...[...new Set(profiles)].flatMap((profile) => lintForProfile(profile, offered, servers)),
    ...(profiles.includes("author") ? lintForAuthor(offered) : []),
  ];
}

function lintServer(name: string, server: ListedServer): Finding<RuleId>[] {
  return [
    ...runRules((check) => check.server?.(server), { server: name }),
    ...server.tools.flatMap((tool) => runRules((check) => check.tool?.(tool), { tool: tool.name, server: name })),
  ];
}

/** Runs one scope's check of every rule, and makes a finding of each problem. */
function runRules(
  run: (check: LintRule["check"]) => Iterable<Problem> | undefined,
  place: Pick<Problem, "server" | "tool"> = {},
): Finding<RuleId>[] {
  return LINT_RULES.flatMap(({ id, check }) =>
    Array.from(run(check) ?? [], (problem) => finding(id, { ...problem, ...place })),
  );
}
