import { mapStrings, RollcallError, secretsOfValue, type ServerEntry } from "@mcp-rollcall/core";
import { type Reference, substitute } from "./references.js";

export interface ResolveOptions {
  /** Defaults to `process.env`. */
  env?: Record<string, string | undefined>;
  onSecret?: (value: string) => void;
}

/** The entry with its variables filled in. Throws `missing-variable`, naming all that are unset. */
export function resolveEntry(entry: ServerEntry, { env = process.env, onSecret }: ResolveOptions = {}): ServerEntry {
  if (entry.literal === true) return entry;
  const missing = new Set<string>();
  const valueOf = ({ syntax, kind, name, fallback }: Reference): string | undefined => {
    if (syntax !== "plain" || kind !== "env") return undefined;
    const value = fallback === undefined ? env[name] : env[name] || substitute(fallback, valueOf);
    if (value === undefined) missing.add(name);
    for (const secret of secretsOfValue(name, value ?? "")) onSecret?.(secret);
    return value;
  };
  const { source, allow, deny, autoApprove, ...rest } = entry;
  const resolved = { ...entry, ...mapStrings(rest, (text) => substitute(text, valueOf, true)) };
  if (missing.size === 0) return resolved;
  throw new RollcallError("missing-variable", `Not set: ${[...missing].join(", ")}`, {
    hint: "Set it in the environment.",
  });
}
