import type { ServerEntries } from "@mcp-rollcall/core";
import { isRecord, isSecretName } from "@mcp-rollcall/core/internal";
import { isPassword, type ResolveOptions, tryResolve } from "./resolve.js";

export interface InputRequest {
  id: string;
  description?: string;
  isSecret: boolean;
}

/** The `${input:…}` values that enabled servers still lack, for a program that can ask for them. */
export function missingInputs(entries: ServerEntries, options?: ResolveOptions): InputRequest[] {
  const requests = new Map<string, InputRequest>();
  for (const entry of Object.values(entries)) {
    if (entry.enabled === false || entry.invalid) continue;
    for (const { kind, name: id } of tryResolve(entry, options).missing) {
      const declared = isRecord(entry.inputs) ? entry.inputs[id] : undefined;
      const description =
        isRecord(declared) && typeof declared.description === "string" ? declared.description : undefined;
      if (kind === "input") requests.set(id, { id, description, isSecret: isPassword(entry, id) || isSecretName(id) });
    }
  }
  return [...requests.values()];
}
