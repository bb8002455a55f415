import type { Cost } from "@mcp-rollcall/audit";
import type { ProjectTokens } from "@mcp-rollcall/project";
import { fit, pad, widest, wrap } from "./columns.js";
import type { Screen } from "./terminal.js";
import { count, oneLine } from "./text.js";

const EIGHTHS = " ▏▎▍▌▋▊▉";
const MAX_BAR_WIDTH = 40;
const NUMBER_WIDTH = 7;

function bar(share: number, width: number): string {
  const eighths = Math.max(1, Math.round(share * width * 8));
  return ("█".repeat(Math.floor(eighths / 8)) + EIGHTHS.charAt(eighths % 8)).trimEnd();
}

export function describeCost({ total, allowed, uncounted }: Cost & Pick<ProjectTokens, "uncounted">): string {
  const lacking = uncounted ? ` (not counted: ${oneLine(uncounted.join(", "))})` : "";
  return `about ${count(total, "token")}${allowed === total ? "" : `, ${count(allowed, "token")} after allowlists`}${lacking}`;
}

function totalsOf(estimate: ProjectTokens): string[] {
  if (!estimate.hosts) return [`In all, ${describeCost(estimate)}.`];
  return Object.entries(estimate.hosts).map(([host, cost]) => `For ${host}, ${describeCost(cost)}.`);
}

/** Bars for servers and their tools, largest first. */
export function renderTokens(estimate: ProjectTokens, withTools: boolean, screen: Screen): string[] {
  const servers = Object.entries(estimate.servers).sort(([, a], [, b]) => b.total - a.total);
  const groups = servers.map(([name, cost]) => ({ name, cost, tools: withTools ? cost.tools : [] }));
  const labels = groups.flatMap(({ name, tools }) => [name, ...tools.map((tool) => `  ${tool.name}`)]);
  const column = Math.min(Math.floor(screen.width * 0.4), widest(labels));
  const width = Math.max(1, Math.min(MAX_BAR_WIDTH, screen.width - column - NUMBER_WIDTH - 20));
  const largest = servers[0]?.[1].total || 1;
  const row = (label: string, tokens: number): string =>
    `${pad(fit(label, column), column)} ${String(tokens).padStart(NUMBER_WIDTH)} `;

  const lines = groups.flatMap(({ name, cost: { total, allowed }, tools }) => [
    `${screen.bold(row(oneLine(name), total))}${screen.cyan(bar(total / largest, width))}${allowed < total ? ` ${allowed} allowed` : ""}`,
    ...tools.map(({ name: tool, tokens, isAllowed }) => {
      const line = row(`  ${oneLine(tool)}`, tokens) + bar(tokens / largest, width);
      return isAllowed ? line : screen.dim(`${line} hidden`);
    }),
  ]);
  return [
    ...lines,
    "",
    ...totalsOf(estimate).flatMap((line) => wrap(line, screen.width)),
    ...wrap(estimate.method, screen.width).map(screen.dim),
  ];
}
