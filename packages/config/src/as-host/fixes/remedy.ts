import type { Finding } from "@mcp-rollcall/core";

/** What a finding's hint asks for, as data. */
export type Remedy =
  | { kind: "pass-variables"; names: string[] }
  | { kind: "full-path"; command?: string; searchPath?: string }
  | { kind: "rename-key"; key: string; to: string }
  | { kind: "wrap" }
  | { kind: "switch-off"; key: string };

/** A symbol as the key survives each copy of a finding, and stays out of its JSON. */
export const REMEDY = Symbol("remedy");

export type FindingWithRemedy = Finding & { [REMEDY]?: Remedy };
