import type { JsonObject } from "@mcp-rollcall/core";
import { amazonQ } from "./amazon-q.js";
import { amp } from "./amp.js";
import { claudeCode } from "./claude-code/dialect.js";
import { claudeDesktop } from "./claude-desktop/dialect.js";
import { cline } from "./cline/dialect.js";
import { codex } from "./codex/dialect.js";
import { continueDev } from "./continue.js";
import { copilot } from "./copilot.js";
import { cursor } from "./cursor/dialect.js";
import type { Dialect, HelperCommand } from "./dialect.js";
import { gemini } from "./gemini/dialect.js";
import { generic } from "./generic.js";
import { goose } from "./goose/dialect.js";
import { kiro } from "./kiro.js";
import { mcpb } from "./mcpb.js";
import { mcporter } from "./mcporter.js";
import { opencode } from "./opencode/dialect.js";
import { registry } from "./registry.js";
import { roo } from "./roo/dialect.js";
import { toolnexus } from "./toolnexus.js";
import { vscode } from "./vscode/dialect.js";
import { windsurf } from "./windsurf.js";
import { zed } from "./zed/dialect.js";

/** If several hosts match a file's path or shape, the first counts. */
export const DIALECTS: readonly Dialect[] = [
  claudeDesktop,
  claudeCode,
  vscode,
  cursor,
  windsurf,
  cline,
  roo,
  gemini,
  codex,
  opencode,
  zed,
  amazonQ,
  copilot,
  kiro,
  goose,
  continueDev,
  amp,
  mcporter,
  toolnexus,
  mcpb,
  registry,
  generic,
];

export const HOSTS: readonly string[] = DIALECTS.map(({ id }) => id);

export const HELPER_COMMANDS: readonly HelperCommand[] = DIALECTS.flatMap(({ helperCommands = [] }) => helperCommands);

export function dialectOf(id: string | undefined): Dialect | undefined {
  return DIALECTS.find((dialect) => dialect.id === id);
}

export function isPathOf({ paths = [] }: Dialect, file: string): boolean {
  const path = file.replaceAll("\\", "/");
  return paths.some((each) => (typeof each === "string" ? path.endsWith(each) : each.test(path)));
}

export function dialectAt(file: string): Dialect | undefined {
  return DIALECTS.find((dialect) => isPathOf(dialect, file));
}

export function dialectShaped(root: JsonObject, servers: JsonObject[]): Dialect | undefined {
  return DIALECTS.find((dialect) => dialect.shape?.(root, servers));
}
