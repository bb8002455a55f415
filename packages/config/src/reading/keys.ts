import type { JsonObject } from "@mcp-rollcall/core";
import { nearest } from "@mcp-rollcall/core/internal";
import type { Dialect } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import { DIALECTS } from "../hosts/index.js";
import type { ConfigRuleId } from "../rules.js";
import type { Problem } from "./fields.js";

/** Keys that people add for themselves. */
export const NOTE_KEYS: readonly string[] = [
  "name",
  "description",
  "title",
  "notes",
  "note",
  "comment",
  "version",
  "icon",
  "id",
];
const NOTE_PREFIX = /^[$_/#]|^x-/;
/** People expect these to filter tools, and no known host reads them. */
const INVENTED_KEYS = ["enabledTools"];

const keysByDialect = new Map<Dialect, Set<string>>();

export function keysOf(dialect: Dialect): Set<string> {
  const cached = keysByDialect.get(dialect);
  if (cached) return cached;
  const { keys, offSwitch, timeouts = [], allow = [], deny = [], autoApprove = [] } = dialect;
  const known = new Set([
    "command",
    "args",
    ...keys,
    ...(offSwitch ? [offSwitch] : []),
    ...timeouts.map(({ key }) => key),
    ...allow.map(({ key }) => key),
    ...deny,
    ...autoApprove,
  ]);
  keysByDialect.set(dialect, known);
  return known;
}

/** Whether any host, or a person's note, may have put this key into an entry. */
export const isEntryKey = (key: string): boolean =>
  NOTE_KEYS.includes(key) || DIALECTS.some((dialect) => keysOf(dialect).has(key));

/** Warns of keys that the host does not know: typos, and keys of other hosts. */
export function checkKeys(raw: JsonObject, dialect: Dialect, isOff: boolean): Problem[] {
  const known = keysOf(dialect);
  return Object.keys(raw)
    .filter((key) => !known.has(key) && !NOTE_KEYS.includes(key) && !NOTE_PREFIX.test(key))
    .flatMap((key) => checkUnknownKey(key, dialect, isOff) ?? []);
}

function checkUnknownKey(key: string, dialect: Dialect, isOff: boolean): Problem | undefined {
  const warning = (rule: ConfigRuleId, message: string, hint?: string): Problem => ({
    rule,
    severity: "warning",
    message,
    at: [key],
    ...(hint && { hint }),
  });
  if (key === "enabled" || key === "disabled") {
    if (!isOff) return undefined;
    const message = `${dialect.name} does not document "${key}", and may start this server. Here it counts as off`;
    const hint = dialect.offSwitch ? `It reads "${dialect.offSwitch}".` : "Switch the server off in the host itself.";
    return warning("ignored-key", message, hint);
  }

  const owner = DIALECTS.find((other) => other !== generic && keysOf(other).has(key));
  const near = nearest(key, keysOf(dialect));
  if (near && !owner) return warning("misspelt-key", `Unknown key "${key}". Did you mean "${near}"?`);
  if (!owner && !keysOf(generic).has(key) && !INVENTED_KEYS.includes(key)) return undefined;
  if (dialect === generic) {
    const hint = owner && `If this is ${owner.name}'s file, pass --host ${owner.id}.`;
    return warning("ignored-key", `"${key}" is not read in a file of an unknown host`, hint);
  }
  const whose = owner ? `, which is a key of ${owner.name}` : "";
  return warning(
    "ignored-key",
    `${dialect.name} does not document "${key}"${whose}`,
    near && `Did you mean "${near}"?`,
  );
}
