import type { EntrySource, JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { isRecord, preview } from "@mcp-rollcall/core/internal";
import type { Dialect, EntrySite } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import type { ConfigDocument } from "../syntax/document.js";
import { valueAt } from "../syntax/syntax.js";
import { readAddress } from "./address.js";
import { Fields, kindOf, type Remark } from "./fields.js";
import { judgeKeys } from "./keys.js";
import { readLists } from "./lists.js";

export interface ReadEntry {
  entry: ServerEntry;
  remarks: Remark[];
}

/** Keys that mean something in a parsed entry, so that a file must not set them behind its host's back. */
const RESERVED = [
  ...["invalid", "disabledReason", "timeout", "literal", "inputs", "envHeaders", "requiredEnv", "clientCapabilities"],
  ...[generic.allow?.map(({ key }) => key), generic.deny, generic.autoApprove].flatMap((keys) => keys ?? []),
];

/** Reads one raw entry. A bad one comes back with `invalid` set, and reading a result again changes nothing. */
export function readEntry(
  site: Omit<EntrySite, "raw"> & { raw: unknown },
  dialect: Dialect,
  source: EntrySource,
  document?: ConfigDocument,
): ReadEntry {
  const { raw, file } = site;
  if (!isRecord(raw)) {
    const message = `The entry must be an object, not ${kindOf(raw)}`;
    return {
      entry: { enabled: true, invalid: message, source },
      remarks: [{ rule: "wrong-type", severity: "error", message, at: [] }],
    };
  }
  const fields = new Fields(raw, (at) => document?.numberAt([...site.path, ...at]));
  const [enabled, disabled] = [fields.flag("enabled"), fields.flag("disabled")];
  const known: ServerEntry = readAddress(fields, dialect);
  known.enabled = enabled !== false && disabled !== true;
  Object.assign(known, { timeout: readTimeout(fields, dialect, raw, file !== undefined) }, readLists(fields, dialect));
  if (file !== undefined) for (const key of RESERVED) fields.rest.delete(key);
  const [, ownSource] = fields.take("source");

  const { type, enabled: isOn } = known;
  const entry: ServerEntry =
    fields.rest.size > 0 ? Object.fromEntries([...fields.rest].filter(([, value]) => value !== undefined)) : {};
  for (const key in known) if (known[key] !== undefined) entry[key] = known[key];
  dialect.adjust?.(entry, site as EntrySite);
  // An entry that only its host can start has no address to find fault with.
  const remarks = fields.remarks.filter(({ rule }) => !(entry.disabledReason && rule === "missing-address"));
  const fault = remarks.find(({ severity }) => severity === "error");
  if (fault) entry.invalid ??= fault.message;
  const inputs = declaredInputs(site.root, raw);
  if (inputs) entry.inputs = inputs;
  entry.source = file === undefined && isRecord(ownSource) ? ownSource : source;

  if (file !== undefined && !entry.disabledReason && [undefined, "stdio", "http", "sse"].includes(type)) {
    const isNew = ({ at }: Remark): boolean =>
      !remarks.some((each) => each.rule === "misspelt-key" && each.at[0] === at[0]);
    remarks.push(...judgeKeys(raw, dialect, !isOn).filter(isNew));
  }
  // What is wrong with a server that is off does no harm yet.
  return { entry, remarks: entry.enabled ? remarks : remarks.map((each) => ({ ...each, severity: "warning" })) };
}

/** The file's declarations of the `${input:…}` that this entry uses. */
function declaredInputs(root: JsonObject, raw: JsonObject): JsonObject | undefined {
  const declared = root.inputs ?? valueAt(root, ["mcp", "inputs"]) ?? root["mcp.inputs"];
  if (!Array.isArray(declared)) return undefined;
  const text = preview(raw, Infinity);
  const used = declared.filter(isRecord).filter(({ id }) => typeof id === "string" && text.includes(`\${input:${id}}`));
  return used.length > 0 ? Object.fromEntries(used.map((input) => [input.id as string, input])) : undefined;
}

function readTimeout(fields: Fields, dialect: Dialect, raw: JsonObject, isFile: boolean): number | undefined {
  const [key, given] = fields.take(...(dialect.timeouts ?? []).map((each) => each.key));
  const rule = dialect.timeouts?.find((each) => each.key === key);
  if (given === undefined || !rule) return undefined;
  const value = typeof given === "string" && /^\d+(?:\.\d+)?$/.test(given) ? Number(given) : given;
  if (typeof value !== "number") return fields.wrongType([key], "a number", value);
  if (value !== given) fields.remark("wrong-type", "warning", `"${key}" should be a number, without quotes`, [key]);
  if (value < 0 || Number.isNaN(value))
    return void fields.remark("wrong-type", "error", `"${key}" must be above 0`, [key]);
  if (value === 0 || value < (rule.least ?? 0)) {
    return void fields.remark(
      "timeout-unit",
      "warning",
      `A timeout of ${value} is ignored`,
      [key],
      "Give it in milliseconds.",
    );
  }
  if (dialect === generic && isFile && value < 1000 && !Array.isArray(raw.command)) {
    const hint = `Write ${value * 1000} for milliseconds, or name the file's host with --host.`;
    fields.remark("timeout-unit", "warning", `A timeout of ${value} is read as seconds`, [key], hint);
    return value * 1000;
  }
  return rule.unit === 1 ? value : Math.ceil(value * rule.unit);
}
