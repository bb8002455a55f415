// Claude Code has no tool list in an entry. It hides a tool by a rule in `permissions.deny` of a settings file.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { ServerEntry } from "@mcp-rollcall/core";
import { starPatterns } from "../../allowlists/patterns.js";
import { contextOf, type ContextOptions } from "../../context.js";
import type { KeyEdit } from "../../editing/plan.js";
import { ConfigError } from "../../error.js";
import { ConfigDocument } from "../../syntax/document.js";
import { readBytes } from "../../syntax/read-file.js";
import { valueAt } from "../../syntax/syntax.js";
import { stringsOf } from "../helpers.js";
import { claudeCode, permissionPrefix, userFolder } from "./dialect.js";

const RULES = ["permissions", "deny"];

function rulesIn(file: string): unknown[] {
  if (!existsSync(file)) return [];
  const rules = valueAt(new ConfigDocument(file, readBytes(file)).parsed.value, RULES) ?? [];
  if (!Array.isArray(rules)) throw new ConfigError("permissions.deny must be a list", { file });
  return rules;
}

/** The settings files that apply to a server. `own` reaches as far as its entry does. A plugin's server has none. */
function settingsOf({ source }: ServerEntry, options: ContextOptions): { own: string; all: string[] } | undefined {
  if (!source?.file) return undefined;
  const { env, cwd, home } = contextOf(options);
  const file = resolve(cwd, source.file);
  const isUserFile = basename(file) === ".claude.json";
  const isOfProject = basename(file) === ".mcp.json" && !claudeCode.isOutsideProjects?.(dirname(file));
  if (!isUserFile && !isOfProject) return undefined;

  const localTo = claudeCode.projectAt?.(source.path ?? []);
  const project = localTo ?? (isUserFile ? resolve(cwd) : dirname(file));
  const user = join(userFolder({ env, home: isUserFile ? dirname(file) : home }), "settings.json");
  const shared = join(project, ".claude", "settings.json");
  const local = join(project, ".claude", "settings.local.json");
  const all = [user, shared, local];
  if (isOfProject) return { own: shared, all };
  return { own: localTo === undefined ? user : local, all };
}

/** The edits that hide the tools in `deny` and show those in `allow`. Every other rule stays. */
export function denyRuleEdits(
  server: string,
  entry: ServerEntry,
  { allow, deny }: { allow: string[]; deny: string[] },
  options: ContextOptions,
): KeyEdit[] | undefined {
  const settings = settingsOf(entry, options);
  if (!settings) return undefined;
  const prefix = permissionPrefix(server);
  const ruleOf = (tool: string): string => prefix + tool.replace(/[^\w-]/g, "_");
  const shown = new Set(allow.map(ruleOf));
  const hidden = new Set(deny.map(ruleOf));
  const shared = [...hidden].find((rule) => shown.has(rule));
  if (shared) throw new ConfigError(`Claude Code calls two tools ${shared}, so it cannot hide only one of them`, {});

  for (const file of settings.all) {
    const staying = stringsOf(rulesIn(file)).filter((rule) => file !== settings.own || !shown.has(rule));
    const denying = starPatterns(staying.map((rule) => (`${rule}__` === prefix ? `${prefix}*` : rule)));
    const [rule] = [...shown].flatMap(denying);
    const hint = "Remove that rule, and repeat the change.";
    if (rule) throw new ConfigError(`"${rule}" in permissions.deny hides a tool that you chose`, { file, hint });
  }

  const file = settings.own;
  const rules = rulesIn(file);
  const present = new Set(rules);
  const added = [...hidden].filter((rule) => !present.has(rule));
  if (rules.length === 0) return added.length > 0 ? [{ file, path: RULES, value: added }] : [];
  const removals = rules.flatMap((rule, index) =>
    typeof rule === "string" && shown.has(rule) ? [{ file, path: [...RULES, index] }] : [],
  );
  const additions = added.map((value, index) => ({ file, path: [...RULES, rules.length + index], value }));
  // From the end, so that no removal moves the next one.
  return [...additions, ...removals.toReversed()];
}
