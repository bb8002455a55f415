// This list stands apart from that of the dialects, so that a plain listing does not load it.
import type { HostFacts } from "../as-host/host-facts.js";
import { claudeCodeFacts } from "./claude-code/facts.js";
import { claudeDesktopFacts } from "./claude-desktop/facts.js";
import { clineFacts } from "./cline/facts.js";
import { codexFacts } from "./codex/facts.js";
import { cursorFacts } from "./cursor/facts.js";
import { geminiFacts } from "./gemini/facts.js";
import { gooseFacts } from "./goose/facts.js";
import { opencodeFacts } from "./opencode/facts.js";
import { rooFacts } from "./roo/facts.js";
import { vscodeFacts } from "./vscode/facts.js";
import { zedFacts } from "./zed/facts.js";

export const HOST_FACTS: readonly HostFacts[] = [
  codexFacts,
  geminiFacts,
  opencodeFacts,
  claudeCodeFacts,
  claudeDesktopFacts,
  vscodeFacts,
  cursorFacts,
  clineFacts,
  rooFacts,
  gooseFacts,
  zedFacts,
];

/** Gives nothing for a host of which we know only the dialect. */
export function factsOf(host: string | undefined): HostFacts | undefined {
  return HOST_FACTS.find(({ dialect }) => dialect.id === host);
}
