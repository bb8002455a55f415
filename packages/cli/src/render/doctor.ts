// The report of `doctor`: host by host, or for servers that belong to no host, as a table of the hosts.
import { describePlace } from "@mcp-rollcall/config";
import type { Finding } from "@mcp-rollcall/core";
import { printable } from "@mcp-rollcall/core/internal";
import type { DoctorReport, HostExamination, ServerExamination } from "@mcp-rollcall/project";
import { fit, pad, widest, wrap } from "./columns.js";
import { SEVERITIES, tally } from "./findings.js";
import { statusLine } from "./inventory.js";
import { hintLines, INDENT, indented, marked } from "./notes.js";
import type { Screen } from "./terminal.js";
import { count, oneLine, shortPath } from "./text.js";

const MAX_NAME_COLUMN = 32;

function toolCount({ offered, withheld }: ServerExamination): string {
  if (withheld.length === 0) return count(offered.length, "tool");
  return `${offered.length} of ${count(offered.length + withheld.length, "tool")}`;
}

function serverFacts(server: ServerExamination): string[] {
  if (server.status === "connected") return [toolCount(server), count(server.tokens, "token")];
  return server.isUncertain ? ["here; the host may do better"] : [];
}

function hostTotals({ servers, tokens }: HostExamination): string {
  const tools = Object.values(servers).reduce((sum, { offered }) => sum + offered.length, 0);
  return `${count(tools, "tool")}, about ${count(tokens, "token")}`;
}

export function factsOfReport({ hosts }: DoctorReport): string[] {
  return Object.values(hosts).map((host) => `${host.name}: ${hostTotals(host)}`);
}

function findingLines(finding: Finding, screen: Screen): string[] {
  const { severity, message, hint, rule, file, excerpt } = finding;
  const { mark, color } = SEVERITIES[severity];
  const place = describePlace({ ...finding, file: file && shortPath(file) });
  return [
    ...marked(screen[color](mark), message, screen),
    ...(excerpt ? printable(excerpt).split("\n") : []).map((line) => `${INDENT}${screen.dim("│")} ${line}`),
    ...hintLines(hint, screen),
    ...(severity === "info" ? [] : [`${INDENT}  ${screen.dim(oneLine([place, rule].filter(Boolean).join(" · ")))}`]),
  ];
}

function offeredLines({ offered }: ServerExamination, screen: Screen): string[] {
  const names = offered.map(({ name, modelName }) => oneLine(modelName ?? name));
  const column = Math.min(widest(names), screen.width - 20);
  return offered.map(
    ({ tokens }, index) => `${INDENT}${pad(names[index] ?? "", column)}  ${screen.dim(count(tokens, "token"))}`,
  );
}

function withheldLines({ withheld }: ServerExamination, screen: Screen): string[] {
  return withheld.length > 0 ? indented(`Not offered: ${withheld.join(", ")}`, screen).map(screen.dim) : [];
}

function hostLines(host: HostExamination, findings: Finding[], isVerbose: boolean, screen: Screen): string[] {
  const files = screen.dim(oneLine(host.files.map(shortPath).join(", ")));
  const column = Math.min(MAX_NAME_COLUMN, widest(Object.keys(host.servers).map(oneLine)));
  const byServer = new Map<string | undefined, Finding[]>();
  for (const finding of findings) {
    const { server } = finding;
    const isShown = server !== undefined && Object.hasOwn(host.servers, server);
    const key = isShown ? server : undefined;
    const named = isShown || server === undefined ? finding : { ...finding, message: `${server}: ${finding.message}` };
    byServer.set(key, [...(byServer.get(key) ?? []), named]);
  }
  const linesOf = (server?: string): string[] =>
    (byServer.get(server) ?? []).flatMap((each) => findingLines(each, screen));

  const servers = Object.entries(host.servers).flatMap(([name, server]) => [
    statusLine(name, server.status, serverFacts(server), column, screen),
    ...indented(byServer.has(name) ? undefined : server.reason, screen).map(screen.dim),
    ...linesOf(name),
    ...(isVerbose ? [...offeredLines(server, screen), ...withheldLines(server, screen)] : []),
  ]);
  const gaps = isVerbose ? host.notKnown.join(", ") : `${count(host.notKnown.length, "topic")}, which --verbose names`;
  const notKnown = host.notKnown.length > 0 ? wrap(`Not known for this host: ${gaps}.`, screen.width) : [];
  const heading = `${screen.bold(host.name)}  ${hostTotals(host)}  ${files}`.trimEnd();
  return [heading, ...linesOf(), ...servers, ...notKnown.map(screen.dim), ""];
}

export function renderHosts({ hosts, findings }: DoctorReport, isVerbose: boolean, screen: Screen): string[] {
  const lines = Object.entries(hosts).flatMap(([id, host]) => {
    const own = findings.filter((finding) => finding.host === id);
    return hostLines(host, own, isVerbose, screen);
  });
  return [...lines, `${count(Object.keys(hosts).length, "host")} · ${tally(findings)}`];
}

/** A server may show a tool only to some hosts, so each is held against all that any of them was shown. */
function withAllTools(server: ServerExamination, all: readonly string[]): ServerExamination {
  const offered = new Set(server.offered.map(({ name }) => name));
  return { ...server, withheld: all.filter((name) => !offered.has(name)) };
}

/** Hosts that meet with the same finding are named together. */
function sharedFindings(findings: Finding[], { hosts }: DoctorReport, screen: Screen): string[] {
  const groups = new Map<string, { finding: Finding; names: string[] }>();
  for (const finding of findings) {
    const name = hosts[finding.host ?? ""]?.name ?? "";
    const key = `${finding.severity} ${finding.message} ${finding.hint}`.replaceAll(name, "");
    const group = groups.get(key) ?? { finding, names: [] };
    group.names.push(name);
    groups.set(key, group);
  }
  return [...groups.values()].flatMap(({ finding, names: [first = "", ...others] }) => {
    const namesHost = finding.message.includes(first);
    const also = others.length > 0 ? `\nThe same holds for ${others.join(", ")}.` : "";
    const message = namesHost ? finding.message + also : `${[first, ...others].join(", ")}: ${finding.message}`;
    return findingLines({ ...finding, message }, screen);
  });
}

export function renderComparison(report: DoctorReport, isVerbose: boolean, screen: Screen): string[] {
  const hosts = Object.values(report.hosts);
  const column = widest(hosts.map(({ name }) => name));
  const tables = Object.keys(hosts[0]?.servers ?? {}).flatMap((name) => {
    const seen = hosts.flatMap((host) => host.servers[name] ?? []);
    const all = [
      ...new Set(seen.flatMap(({ offered, withheld }) => [...offered.map((tool) => tool.name), ...withheld])),
    ];
    const rows = hosts.flatMap((host) => {
      const own = host.servers[name];
      if (!own) return [];
      const server = withAllTools(own, all);
      const row = statusLine(host.name, server.status, serverFacts(server), column, screen);
      if (server.status !== "connected") return [row];
      return [row, ...(isVerbose ? offeredLines(server, screen) : []), ...withheldLines(server, screen)];
    });
    const findings = report.findings.filter(({ server }) => server === name);
    const notes = sharedFindings(findings, report, screen);
    return [screen.bold(fit(oneLine(name), screen.width)), ...rows, ...(notes.length > 0 ? ["", ...notes] : []), ""];
  });
  const ofFiles = sharedFindings(
    report.findings.filter(({ server }) => server === undefined),
    report,
    screen,
  );
  return [...ofFiles, ...tables, `${count(hosts.length, "host")} · ${tally(report.findings)}`];
}
