import { applyToolFilter, type ContextOptions, type EditPlan, planDenials } from "@mcp-rollcall/config";
import type { Tool } from "@mcp-rollcall/core";
import type { ProjectServer } from "./opening/selection.js";

export interface ToolChoice {
  /** By default, the tools that get through now. */
  allowed?: string[];
  /** These are hidden even if they are allowed. */
  denied?: string[];
}

/** The tools that a choice lets through. With `denials`, that plan makes it so; without, `planAllowlist` does. */
export function planToolChoice(
  { nameInConfig: server, entry }: ProjectServer,
  tools: Tool[],
  { allowed: chosen, denied = [] }: ToolChoice,
  { env, cwd }: ContextOptions = {},
): { allowed: string[]; denials?: EditPlan } {
  const candidates = chosen ?? applyToolFilter(tools, entry).map(({ name }) => name);
  const allowed = [...new Set(candidates)].filter((name) => !denied.includes(name));
  const offered = tools.map(({ name }) => name);
  return { allowed, denials: planDenials({ server, entry, offered, allowed: chosen && allowed, denied, env, cwd }) };
}
