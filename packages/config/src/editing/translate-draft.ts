import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { ConfigError } from "../error.js";
import type { Dialect } from "../hosts/dialect.js";
import type { EntryForm } from "./translate-forms.js";

/** An entry on its way from one dialect into another. Each step adds to `raw` and `notes`. */
export interface Draft {
  name: string;
  entry: ServerEntry;
  from: Dialect;
  to: Dialect;
  form: EntryForm;
  raw: JsonObject;
  notes: string[];
}

export function refusal({ name, to }: Pick<Draft, "name" | "to">, reason: string, hint?: string): ConfigError {
  return new ConfigError(`"${name}" cannot be written for ${to.name}: ${reason}`, { hint });
}
