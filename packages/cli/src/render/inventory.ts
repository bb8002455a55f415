import { applyToolFilter } from "@mcp-rollcall/config";
import type { Inventory, ServerEntries, ServerReport, ServerStatus, Tool } from "@mcp-rollcall/core";
import { effectOf, formatDuration } from "@mcp-rollcall/core/internal";
import { hintLines, lastWords, marked } from "./failure.js";
import { promptAsTool, resourceRows } from "./others.js";
import type { Screen } from "./terminal.js";
import { count, fit, oneLine, pad, shortPath, widthOf, wrap } from "./text.js";
import { INDENT, toolDetails, toolRows } from "./tools.js";

export interface View {
  detail: "summary" | "tools" | "verbose";
  entries: ServerEntries;
  /** Which tools to show. */
  matches?: (tool: Tool) => boolean;
  isByFile: boolean;
  elapsedMs: number;
}

const LONGEST_NAME_COLUMN = 32;

function statusLine(name: string, status: ServerStatus, facts: unknown[], column: number, screen: Screen): string {
  const [mark, paint] =
    status === "connected" ? ["✓", screen.green] : status === "failed" ? ["✗", screen.red] : ["○", screen.dim];
  const shown = pad(fit(oneLine(name), screen.width - 14), Math.min(column, screen.width - 14));
  const rest = fit(oneLine(facts.filter(Boolean).join(" · ")), screen.width - widthOf(shown) - 15);
  return `${paint(mark)} ${screen.bold(shown)}  ${paint(rest ? pad(status, 9) : status)}  ${rest}`.trimEnd();
}

function problems({ error, warnings, disabledReason }: ServerReport, screen: Screen): string[] {
  const plain = (text = ""): string[] =>
    text ? wrap(text, screen.width - INDENT.length).map((line) => INDENT + line) : [];
  return [
    ...plain(disabledReason).map(screen.dim),
    ...plain(error?.message),
    ...(error?.output ? lastWords(error.output, screen, INDENT) : []),
    ...(error?.hint ? hintLines(error.hint, screen, INDENT) : []),
    ...warnings.flatMap(({ message }) => marked(screen.yellow("!"), message, screen, INDENT)),
  ];
}

function serverBlock(name: string, inventory: Inventory, view: View, column: number, screen: Screen): string[] {
  const status = inventory.status[name] as ServerStatus;
  const server = inventory.servers[name] as ServerReport;
  const all = status === "connected" ? inventory.tools[name] : undefined;
  const tools = (view.matches ? all?.filter(view.matches) : all) ?? [];
  const toolCount = all && `${view.matches ? `${tools.length} of ` : ""}${count(all.length, "tool")}`;
  const passing = new Set(applyToolFilter(all ?? [], view.entries[name]));
  const hidden = all && all.length > passing.size && `${all.length - passing.size} hidden`;
  const tagOf = (tool: Tool): string | undefined =>
    passing.has(tool) ? effectOf(tool) : ["hidden", effectOf(tool) ?? []].flat().join(", ");
  const time = formatDuration(server.durationMs);
  const facts =
    status === "disabled"
      ? []
      : [toolCount ?? server.error?.code, hidden, server.protocolVersion, time, server.transport];
  const lines = [statusLine(name, status, facts, column, screen), ...problems(server, screen)];
  if (view.detail === "summary") return lines;
  const section = (title: string, rows: string[]): string[] =>
    rows.length > 0 ? [screen.bold(`  ${title}`), ...rows] : [];
  const others = [
    ...section("Resources", resourceRows(inventory.resources?.[name] ?? [], screen)),
    ...section("Resource templates", resourceRows(inventory.resourceTemplates?.[name] ?? [], screen)),
    ...section("Prompts", toolRows((inventory.prompts?.[name] ?? []).map(promptAsTool), screen)),
  ];
  if (view.detail === "tools") return lines.concat(toolRows(tools, screen, tagOf), others);

  const about = [[server.serverInfo?.name, server.serverInfo?.version].join(" ").trim(), server.instructions];
  const aboutLines = about.flatMap((text) => (text ? [...wrap(text, screen.width - INDENT.length), ""] : []));
  return lines.concat(
    aboutLines.map((line) => screen.dim(line && INDENT + line)),
    tools.flatMap((tool) => toolDetails(tool, screen, tagOf)),
    others,
  );
}

export function totals({ status, tools }: Inventory): string {
  const statuses = Object.values(status);
  const tally = (["connected", "failed", "disabled"] as const).flatMap((each) => {
    const number = statuses.filter((one) => one === each).length;
    return number > 0 ? `${number} ${each}` : [];
  });
  const toolCount = Object.values(tools).reduce((sum, list) => sum + list.length, 0);
  return `${tally.join(", ") || "No servers"} · ${count(toolCount, "tool")}`;
}

export function renderInventory(inventory: Inventory, view: View, screen: Screen): string[] {
  const names = Object.keys(inventory.status);
  const column = Math.min(
    LONGEST_NAME_COLUMN,
    names.reduce((most, name) => Math.max(most, widthOf(oneLine(name))), 0),
  );
  const lines: string[] = [];
  let file: string | undefined;
  for (const name of names) {
    const source = view.entries[name]?.source;
    if (view.isByFile && (source?.file ?? "") !== file) {
      file = source?.file ?? "";
      if (lines.at(-1)) lines.push("");
      lines.push(screen.dim(oneLine(file ? `${shortPath(file)} · ${source?.host}` : "command line")));
    }
    const block = serverBlock(name, inventory, view, column, screen);
    for (const line of block) lines.push(line);
    if (block.length > 1 && view.detail !== "summary" && block.at(-1) !== "") lines.push("");
  }
  if (lines.at(-1)) lines.push("");
  return lines.concat(wrap(`${totals(inventory)} · ${formatDuration(view.elapsedMs)}`, screen.width));
}
