import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { ConfigError } from "../error.js";
import { generic } from "../hosts/generic.js";
import { dialectOf } from "../hosts/index.js";
import { writeAddress } from "./translate-address.js";
import { type Draft, refusal } from "./translate-draft.js";
import { ENTRY_FORMS } from "./translate-forms.js";
import { writeToolLists } from "./translate-tools.js";

/** The fields that a step translates, and those that only record how the entry was read. */
const HANDLED_FIELDS = new Set([
  ...["type", "command", "env", "cwd", "envFile", "url", "headers", "enabled", "timeout"],
  ...["allow", "deny", "autoApprove", "toolRules"],
  ...["envHeaders", "requiredEnv", "env_vars", "env_http_headers", "bearer_token_env_var"],
  ...["bearerTokenEnv", "bearer_token_env", "name", "source", "inputs", "literal", "disabledReason"],
]);

/**
 * An entry, as read and not resolved, in the keys that a host obeys. A reference stays a reference.
 * `notes` names what is left out. It throws a `ConfigError` if the server would not be the same one there.
 */
export function entryFor(host: string, name: string, entry: ServerEntry): { raw: JsonObject; notes: string[] } {
  const to = dialectOf(host);
  const form = ENTRY_FORMS.get(host);
  if (!to || !form) {
    const hint = `Name one of: ${[...ENTRY_FORMS.keys()].join(", ")}.`;
    throw new ConfigError(`"${host}" is not a host whose file lists servers`, { hint });
  }
  if (entry.invalid) throw refusal({ name, to }, `the entry is not valid. ${entry.invalid}`);
  const from = dialectOf(entry.source?.host) ?? generic;
  const draft: Draft = { name, entry, from, to, form, raw: form.required?.(name) ?? {}, notes: [] };
  writeAddress(draft);
  writeSwitch(draft);
  writeTimeout(draft);
  writeToolLists(draft);
  writeOtherKeys(draft);
  return { raw: draft.raw, notes: [...new Set(draft.notes)] };
}

function writeSwitch({ name, entry, to, raw, notes }: Draft): void {
  if (entry.enabled !== false) return;
  const key = to === generic ? "disabled" : to.offSwitch;
  if (key) raw[key] = key === "disabled";
  else
    notes.push(
      `"${name}" is off, but will be on in ${to.name}, whose entries have no switch. Use server disable there.`,
    );
}

function writeTimeout({ entry: { timeout }, to, form, raw, notes }: Draft): void {
  if (timeout === undefined) return;
  const rule = to.timeouts?.[0];
  if (!rule) {
    notes.push(`The timeout of ${timeout} ms is left out: ${to.name} has none in an entry.`);
    return;
  }
  // In a file of no known host, a smaller number is read as seconds.
  const shortest = to === generic ? 1000 : (rule.minimum ?? 1);
  const bounded = Math.min(Math.max(timeout, shortest), form.longestTimeout ?? Infinity);
  const value = Math.ceil(bounded / rule.unit);
  raw[rule.key] = value;
  const written = value * rule.unit;
  if (written !== timeout) notes.push(`The timeout of ${timeout} ms becomes ${written} ms, to suit ${to.name}.`);
}

/** Hosts give one key, such as `oauth`, different shapes. So a key crosses only between files of one host. */
function writeOtherKeys({ entry, from, to, raw, notes }: Draft): void {
  for (const [key, value] of Object.entries(entry)) {
    if (HANDLED_FIELDS.has(key) || value === undefined || value === null || value === "") continue;
    const isDescription = key === "description" && key in raw && typeof value === "string";
    if (isDescription || (from === to && to.keys.includes(key))) raw[key] = value;
    else notes.push(`"${key}" is left out: it has no translation for ${to.name}.`);
  }
}
