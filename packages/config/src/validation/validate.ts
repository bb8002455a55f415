import type { Finding, ServerEntry } from "@mcp-rollcall/core";
import type { ConfigError } from "../error.js";
import { maskerOf } from "../masking.js";
import type { Config, ReadOptions } from "../reading/config.js";
import type { ServerSummary } from "../summary.js";
import type { ResolveOptions } from "../variables/resolve.js";
import { asWritten, entryBehindProxy } from "../wrapping/see-through.js";
import { targetOf, wrapperOf } from "../wrapping/wrapper.js";
import { checkEntry, type CheckResult } from "./checks.js";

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

/** Both the proxy and its server must be able to start. Another config's server is checked with that config. */
function checkWithProxy(written: ServerEntry, options: ValidateOptions): CheckResult[] {
  const results = checkEntry(written, options);
  const wrapper = written.invalid ? undefined : wrapperOf(written);
  if (!wrapper) return results;
  const behind = entryBehindProxy(written, options);
  if (behind.invalid) {
    const severity = written.enabled === false ? "warning" : "error";
    const hint = "See mcp-rollcall proxy --help.";
    return [...results, { rule: "missing-address", severity, message: behind.invalid, hint, word: "proxy" }];
  }
  if (targetOf(wrapper).config !== undefined) return results;
  const ofProxy = results.filter(({ rule }) => rule !== "secret-in-file");
  const all = [...ofProxy, ...checkEntry(behind, options)];
  return [...new Map(all.map((result) => [result.message, result])).values()];
}

/** What reading turned up, and what only a look at this machine can tell, in the file's order. */
export function findingsOf(config: Config, options: ValidateOptions = {}): Finding[] {
  const findings = [...config.findings];
  for (const [server, given] of Object.entries(config.servers)) {
    const entry = asWritten(given);
    const mask = maskerOf(entry);
    for (const { rule, severity = "warning", message, hint, word } of checkWithProxy(entry, options)) {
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
