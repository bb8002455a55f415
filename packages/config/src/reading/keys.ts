import type { JsonObject } from "@mcp-rollcall/core";
import { nearest } from "@mcp-rollcall/core/internal";
import type { Dialect } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import { DIALECTS } from "../hosts/index.js";
import type { ConfigRuleId } from "../rules.js";
import type { Remark } from "./fields.js";

/** Keys that people add for themselves. */
const NOTES = ["name", "description", "title", "notes", "note", "comment", "version", "icon", "id"];
const keySets = new Map<Dialect, Set<string>>();

function keysOf(dialect: Dialect): Set<string> {
  const { keys, offSwitch, timeouts = [], allow = [], deny = [], autoApprove = [] } = dialect;
  const known =
    keySets.get(dialect) ??
    new Set([
      "command",
      "args",
      ...keys,
      offSwitch ?? "args",
      ...[...timeouts, ...allow].map(({ key }) => key),
      ...deny,
      ...autoApprove,
    ]);
  keySets.set(dialect, known);
  return known;
}

/** Remarks on keys that the host does not know: slips, and keys of other hosts. A plugin's entry has its own keys. */
export function judgeKeys(raw: JsonObject, dialect: Dialect, isOff: boolean): Remark[] {
  const known = keysOf(dialect);
  return Object.keys(raw).flatMap((key): Remark | [] => {
    if (known.has(key) || NOTES.includes(key) || /^[$_/#]|^x-/.test(key)) return [];
    const remark = (rule: ConfigRuleId, message: string, hint?: string): Remark => ({
      rule,
      severity: "warning",
      message,
      at: [key],
      ...(hint && { hint }),
    });
    if (key === "enabled" || key === "disabled") {
      const hint = dialect.offSwitch ? `It reads "${dialect.offSwitch}".` : "Switch the server off in the host itself.";
      return isOff
        ? remark(
            "ignored-key",
            `${dialect.name} does not document "${key}", and may start this server. Here it counts as off`,
            hint,
          )
        : [];
    }
    const owner = DIALECTS.find((other) => other !== generic && keysOf(other).has(key));
    const near = nearest(key, known);
    if (near && !owner) return remark("misspelt-key", `Unknown key "${key}". Did you mean "${near}"?`);
    if (!owner && !keysOf(generic).has(key) && !/^(?:enabled|allowed)Tools$/.test(key)) return [];
    if (dialect === generic) {
      return remark(
        "ignored-key",
        `"${key}" is not read in a file of an unknown host`,
        owner && `If this is ${owner.name}'s file, pass --host ${owner.id}.`,
      );
    }
    return remark(
      "ignored-key",
      `${dialect.name} does not document "${key}"${owner ? `, which is a key of ${owner.name}` : ""}`,
      near && `Did you mean "${near}"?`,
    );
  });
}
