import {
  type ContextOptions,
  type EditPlan,
  editsOfFixes,
  type FindingWithRemedy,
  type Fix,
  fixOf,
  type HostConfig,
  planEdits,
  REMEDY,
} from "@mcp-rollcall/config";
import type { Finding } from "@mcp-rollcall/core";
import { ProjectError } from "../error.js";
import { shellQuote } from "../shell-quote.js";
import type { DoctorReport } from "./report.js";

/** A report is printed and sent, and a fix holds a whole entry with its secrets. So the fixes are kept beside it. */
const fixesByReport = new WeakMap<DoctorReport, { fixes: Map<Finding, Fix>; context: ContextOptions }>();

function hintWithWrap({ hint, server = "", host = "" }: Finding, file: string): string {
  const command = ["mcp-rollcall", "server", "wrap", server, file, "--host", host].map(shellQuote).join(" ");
  return `${hint ?? ""} Or let the proxy mend it: ${command}`.trim();
}

/** Marks the findings that an edit can fix, and keeps their fixes for `planFixes`. */
export function withFixes(report: DoctorReport, configs: HostConfig[], { env, cwd }: ContextOptions): DoctorReport {
  const serversByHost = new Map(
    configs.map(({ host, servers }) => [host, new Map(servers.map((server) => [server.name, server]))]),
  );
  const fixFor = (finding: FindingWithRemedy): Fix | undefined => {
    const { host = "", server: name = "" } = finding;
    const server = serversByHost.get(host)?.get(name);
    const { offered = [], withheld = [] } = report.hosts[host]?.servers[name] ?? {};
    const tools = [...offered.map((tool) => tool.name), ...withheld];
    return server && fixOf(finding, { host, server, tools, context: { env, cwd } });
  };

  const fixes = new Map<Finding, Fix>();
  const findings = report.findings.map((found: FindingWithRemedy): Finding => {
    const { [REMEDY]: remedy, ...finding } = found;
    const fix = fixFor(found);
    if (!fix) return finding;
    const fixable: Finding = { ...finding, isFixable: true };
    if (fix.wrapping) fixable.hint = hintWithWrap(finding, fix.wrapping.entry.file);
    fixes.set(fixable, fix);
    return fixable;
  });
  const marked = { ...report, findings };
  fixesByReport.set(marked, { fixes, context: { env, cwd } });
  return marked;
}

/** The change that fixes a report's fixable findings, or those that `choice` picks. `applyEdits` writes it. */
export function planFixes(report: DoctorReport, choice: (finding: Finding) => boolean = () => true): EditPlan {
  const kept = fixesByReport.get(report);
  if (!kept) throw new ProjectError("invalid-input", "Fixes need the report that doctor gave, and not a copy of it");
  const chosen = [...kept.fixes].filter(([finding]) => choice(finding)).map(([, fix]) => fix);
  const notes = [...new Set(chosen.flatMap((fix) => fix.notes ?? []))];
  const privateFiles = chosen.flatMap((fix) => fix.privateFiles ?? []);
  return planEdits(editsOfFixes(chosen), { ...kept.context, notes, privateFiles });
}
