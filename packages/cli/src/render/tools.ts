import type { Tool } from "@mcp-rollcall/core";
import { effectOf, parametersOf } from "@mcp-rollcall/core/internal";
import { type Screen, toJson } from "./terminal.js";
import { fit, oneLine, pad, widthOf, wrap } from "./text.js";

export const INDENT = "    ";
const LEAST_DESCRIPTION = 12;

function parameterList(tool: Tool, withTypes: boolean): string {
  const words = parametersOf(tool.inputSchema).map(
    ({ name, isRequired, type }) => `${name}${isRequired ? "" : "?"}${withTypes ? `: ${type}` : ""}`,
  );
  return oneLine(words.join(", "));
}

export function signatureOf(tool: Tool): string {
  return `${oneLine(tool.name)}(${parameterList(tool, true)})`;
}

function paintTag(tag: string, screen: Screen): string {
  return tag.startsWith("destructive")
    ? screen.red(tag)
    : tag.startsWith("read-only")
      ? screen.green(tag)
      : screen.yellow(tag);
}

export type TagOf = (tool: Tool) => string | undefined;

/** A line for each tool: its signature, a tag, and the start of its description. */
export function toolRows(tools: readonly Tool[], screen: Screen, tagOf: TagOf = effectOf): string[] {
  const room = screen.width - INDENT.length;
  const rows = tools.map((tool) => ({
    tool,
    name: oneLine(tool.name),
    parameters: parameterList(tool, false),
    tag: tagOf(tool) ?? "",
  }));
  const widest = (measure: (row: (typeof rows)[number]) => number): number =>
    rows.reduce((most, row) => Math.max(most, measure(row)), 0);
  const tagWidth = widest(({ tag }) => tag.length && tag.length + 2);
  const wanted = widest(({ name, parameters }) => widthOf(name + parameters) + 2);
  const column = Math.min(
    wanted,
    Math.max(
      Math.floor(room * 0.45),
      widest(({ name }) => widthOf(name) + 3),
    ),
    room - tagWidth,
  );

  return rows.map(({ tool, name, parameters, tag }) => {
    const shownName = fit(name, Math.max(column - 3, widthOf(name) + 2 <= column && !parameters ? column : 0));
    const shown = pad(`(${fit(parameters, column - widthOf(shownName) - 2)})`, column - widthOf(shownName));
    const left = room - column - tagWidth - 2;
    const description = left < LEAST_DESCRIPTION ? "" : fit(oneLine(tool.description.slice(0, 1000)), left);
    const tagCell = tagWidth > 0 ? `  ${paintTag(tag, screen)}${" ".repeat(tagWidth - 2 - tag.length)}` : "";
    return `${INDENT}${screen.cyan(shownName)}${shown}${tagCell}  ${screen.dim(description)}`.trimEnd();
  });
}

/** A tool's whole definition. */
export function toolDetails(tool: Tool, screen: Screen, tagOf: TagOf = effectOf): string[] {
  const { name, description, ...rest } = tool;
  const tag = tagOf(tool);
  const body = (text: string): string[] =>
    wrap(text, screen.width - INDENT.length - 2).map((line) => `${INDENT}  ${line}`.trimEnd());
  return [
    ...wrap(signatureOf(tool), screen.width - INDENT.length).map((line) => INDENT + screen.cyan(line)),
    ...(tag ? [`${INDENT}  ${paintTag(tag, screen)}`] : []),
    ...(description ? body(description) : []),
    ...body(toJson(rest)).map(screen.dim),
    "",
  ];
}
