import { type EntrySource, isRecord, type JsonObject, type ServerEntry } from "@mcp-rollcall/core";
import type { Dialect, EntrySite } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import { readAddress } from "./address.js";
import { Fields, kindOf, type Remark } from "./fields.js";
import { readLists } from "./lists.js";

export interface ReadEntry {
  entry: ServerEntry;
  remarks: Remark[];
}

/** Keys that mean something in a parsed entry, so that a file must not set them behind its host's back. */
const RESERVED = [
  ...["invalid", "disabledReason", "timeout"],
  ...[generic.allow?.map(({ key }) => key), generic.deny, generic.autoApprove].flatMap((keys) => keys ?? []),
];

/** Reads one raw entry. A bad one comes back with `invalid` set, and reading a result again changes nothing. */
export function readEntry(
  site: Omit<EntrySite, "raw"> & { raw: unknown },
  dialect: Dialect,
  source: EntrySource,
): ReadEntry {
  const { raw, file } = site;
  if (!isRecord(raw)) {
    const message = `The entry must be an object, not ${kindOf(raw)}`;
    return {
      entry: { enabled: true, invalid: message, source },
      remarks: [{ rule: "wrong-type", severity: "error", message, at: [] }],
    };
  }
  const fields = new Fields(raw);
  const [enabled, disabled] = [fields.flag("enabled"), fields.flag("disabled")];
  const known: ServerEntry = { ...readAddress(fields, dialect), enabled: enabled !== false && disabled !== true };
  Object.assign(known, { timeout: readTimeout(fields, dialect, raw, file !== undefined) }, readLists(fields, dialect));
  if (file !== undefined) for (const key of RESERVED) fields.rest.delete(key);
  const [, ownSource] = fields.take("source");

  const { type, enabled: isOn, ...others } = known;
  const pairs = [...Object.entries({ type, enabled: isOn, ...others }), ...fields.rest];
  const entry: ServerEntry = Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
  dialect.adjust?.(entry, { ...site, raw });
  // An entry that only its host can start has no address to find fault with.
  const remarks = fields.remarks.filter(({ rule }) => !(entry.disabledReason && rule === "missing-address"));
  const fault = remarks.find(({ severity }) => severity === "error");
  if (fault) entry.invalid ??= fault.message;
  entry.source = file === undefined && isRecord(ownSource) ? ownSource : source;
  return { entry, remarks };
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
