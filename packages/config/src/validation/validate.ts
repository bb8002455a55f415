import type { Finding, ServerEntry } from "@mcp-rollcall/core";
import type { ConfigError } from "../error.js";
import { maskerOf } from "../masking.js";
import type { Config, ReadOptions } from "../reading/config.js";
import type { ServerSummary } from "../summary.js";
import type { ResolveOptions } from "../variables/resolve.js";
import { checkEntry } from "./checks.js";

export interface Validation {
  servers: Record<string, ServerSummary>;
  findings: Finding[];
}

export interface ValidateOptions extends ReadOptions, Omit<ResolveOptions, "onSecret"> {
  /** Whether a transport of the caller's takes an entry of an unusual type. */
  isClaimed?: (entry: ServerEntry) => boolean;
}

export function findingOfError({ rule, reason, file, line, column, hint, excerpt }: ConfigError): Finding {
  return { rule, severity: "error", message: reason, hint, file, line, column, excerpt };
}

/** What reading turned up, and what only a look at this machine can tell, in the file's order. */
export function findingsOf(config: Config, options: ValidateOptions = {}): Finding[] {
  const findings = [...config.findings];
  for (const [server, entry] of Object.entries(config.servers)) {
    const mask = maskerOf(entry);
    for (const { rule, severity = "warning", message, hint, word } of checkEntry(entry, options)) {
      findings.push({
        severity,
        rule,
        message: mask(message),
        server,
        hint: mask(hint),
        ...config.locate(server, word),
      });
    }
  }
  return findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
