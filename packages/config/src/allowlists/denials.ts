import { resolve } from "node:path";
import type { ServerEntry } from "@mcp-rollcall/core";
import { nearest } from "@mcp-rollcall/core/internal";
import type { ContextOptions } from "../context.js";
import { type EditPlan, type KeyEdit, planEdits } from "../editing/plan.js";
import { ConfigError } from "../error.js";
import { denyRuleEdits } from "../hosts/claude-code/deny-rules.js";
import { claudeCode } from "../hosts/claude-code/dialect.js";
import { stringsOf } from "../hosts/helpers.js";
import { openConfig } from "../reading/config.js";
import { denyInWrapper } from "../wrapping/lists.js";
import { asWritten } from "../wrapping/see-through.js";
import { AddressSite } from "../wrapping/site.js";
import { wrapperOf } from "../wrapping/wrapper.js";

export interface DenialRequest extends ContextOptions {
  /** Its name in its file. */
  server: string;
  entry: ServerEntry;
  /** Every tool that the server has. */
  offered: string[];
  /** The only tools to let through. Without it, the tools that are not denied stay as they are. */
  allowed?: string[];
  denied: string[];
}

function denyListEdits({ server, entry: { source }, denied, cwd = ".", env }: DenialRequest): KeyEdit[] | undefined {
  if (!source?.file) return undefined;
  const file = resolve(cwd, source.file);
  const { dialect, sites } = openConfig(file, { host: source.host, cwd, env });
  const site = sites.get(server);
  if (!site) throw new ConfigError(`There is no server named ${server} in this file`, { file });
  // A generic config has no reader of its own that is sure to know a deny key.
  const usualKey = dialect.id === "generic" ? undefined : dialect.deny?.[0];
  const key = dialect.deny?.find((each) => each in site.raw) ?? usualKey;
  if (key === undefined) return undefined;
  const present = stringsOf(site.raw[key]);
  if (denied.every((name) => present.includes(name))) return [];
  return [{ file, path: [...site.path, key], value: [...new Set([...present, ...denied])] }];
}

function wrapperDenyEdits({ server, entry, denied, cwd = ".", env }: DenialRequest): KeyEdit[] | undefined {
  const { source } = asWritten(entry);
  if (!source?.file) return undefined;
  const site = new AddressSite(openConfig(resolve(cwd, source.file), { host: source.host, cwd, env }), server);
  const wrapper = wrapperOf(site.entry);
  if (!wrapper || wrapper.fault) throw site.refusal("its entry has changed since it was read");
  denyInWrapper(site, wrapper, denied);
  return site.edits;
}

/** Plans a choice of tools that is best written as denials. Gives nothing where `planAllowlist` is the way. */
export function planDenials(request: DenialRequest): EditPlan | undefined {
  const { server, entry, offered, allowed, denied, cwd, env } = request;
  const unknown = [...(allowed ?? []), ...denied].find((name) => !offered.includes(name));
  if (unknown !== undefined) {
    const near = nearest(unknown, offered);
    throw new ConfigError(`${server} has no tool named "${unknown}"`, { hint: near && `Did you mean "${near}"?` });
  }

  let edits: KeyEdit[] | undefined;
  if (wrapperOf(asWritten(entry))) {
    edits = allowed ? undefined : wrapperDenyEdits(request);
  } else if (entry.source?.host === claudeCode.id) {
    const deny = allowed ? offered.filter((name) => !allowed.includes(name)) : denied;
    edits = denyRuleEdits(server, entry, { allow: allowed ?? [], deny }, { cwd, env });
  } else if (!allowed) {
    edits = denyListEdits(request);
  }
  const hasAllowlist = [entry, ...(entry.wrapperLists ?? [])].some(({ allow }) => allow);
  const notes = hasAllowlist ? [] : ["This is a deny list, so tools that the server adds later get through."];
  return edits && planEdits(edits, { cwd, env, notes });
}
