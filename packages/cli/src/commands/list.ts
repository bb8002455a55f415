import { type ConfigRuleId, describePlace } from "@mcp-rollcall/config";
import type { Inventory, Tool } from "@mcp-rollcall/core";
import { INCLUDE_NAMES } from "@mcp-rollcall/core/internal";
import type { Project } from "@mcp-rollcall/project";
import { defineCommand, type Invocation } from "../command-line/command.js";
import { formatOf, JSON_FLAG, listOf } from "../command-line/flags.js";
import { CURL_FLAG, LISTING_FLAGS } from "../command-line/project-flags.js";
import { projectOf } from "../command-line/targets.js";
import { tuneForStreaming } from "../command-line/tuning.js";
import { UsageError } from "../command-line/usage-error.js";
import { withProgress } from "../render/progress.js";
import { printCompact, printEach, type ToolFilter } from "../render/streamed.js";
import { printJson, printLines, stderr, stdout } from "../render/terminal.js";
import { oneLine } from "../render/text.js";

/** A pattern matches as it stands, and also as a regular expression if it is one. */
function parsePattern(pattern: string): ToolFilter {
  let expression: RegExp | undefined;
  try {
    expression = new RegExp(pattern, "i");
  } catch {
    // It is plain text.
  }
  const matches = (text: string): boolean =>
    text.toLowerCase().includes(pattern.toLowerCase()) || Boolean(expression?.test(text));
  return ({ name, description }: Tool) => matches(name) || matches(description);
}

const flags = {
  summary: { help: "Show servers only" },
  verbose: { short: "v", help: "Show whole definitions" },
  grep: { value: "PATTERN", parse: parsePattern, help: "Show only tools whose name or description matches" },
  include: { value: "LIST", parse: listOf(INCLUDE_NAMES), help: "Also list any of resources,prompts" },
  tokens: { help: "Estimate what the tools cost in tokens" },
  ...CURL_FLAG,
  ...JSON_FLAG,
  format: {
    value: "FORMAT",
    choices: ["text", "json", "ndjson", "markdown"],
    help: "text, json, ndjson for a line per server, or markdown for a reference page",
  },
  watch: { help: "Stay connected, and show each change to the lists" },
  ...LISTING_FLAGS,
} as const;

type ListInvocation = Invocation<typeof flags>;

/** These change how a config is read. Errors come back as their server's failure, and the rest is for `validate`. */
const WARNED_OF: readonly ConfigRuleId[] = ["duplicate-name", "timeout-unit", "misspelt-key", "ignored-key"];

function printConfigWarnings({ configs }: Project): void {
  for (const finding of configs.flatMap(({ findings }) => findings)) {
    if (finding.severity !== "warning" || !WARNED_OF.some((rule) => rule === finding.rule)) continue;
    stderr.write(`${stderr.yellow("warning")} ${oneLine(`${describePlace(finding)}: ${finding.message}`)}\n`);
  }
}

function filtered(inventory: Inventory, matches: ToolFilter | undefined): Inventory {
  if (!matches) return inventory;
  const lists = Object.entries(inventory.tools).map(([name, tools]) => [name, tools.filter(matches)] as const);
  return { ...inventory, tools: Object.fromEntries(lists) };
}

/** Waits for every server, and then prints. Says whether any failed. */
async function printWhole(project: Project, { flags, words, argv }: ListInvocation): Promise<boolean> {
  const { entries, configs } = project;
  const started = Date.now();
  const inventory = await withProgress(project, (onServer) => project.list({ onServer, include: flags.include }));
  const elapsedMs = Date.now() - started;
  const shown = filtered(inventory, flags.grep);
  const tokens = flags.tokens ? await project.estimateTokens(shown) : undefined;

  if (formatOf(flags) === "json") {
    printJson({ ...shown, tokens });
  } else if (formatOf(flags) === "markdown") {
    const { omissionsOf, renderReference } = await import("../render/reference.js");
    printLines(renderReference(shown));
    printLines(
      omissionsOf(shown).map((omission) => `${stderr.red("not listed")} ${omission}`),
      stderr,
    );
  } else {
    const { renderInventory } = await import("../render/inventory.js");
    const brief = flags.summary || tokens ? "summary" : "tools";
    const isByFile = configs.length > 1 || (words.length === 0 && !argv);
    const view = {
      detail: flags.verbose ? "verbose" : brief,
      entries,
      matches: flags.grep,
      isByFile,
      elapsedMs,
    } as const;
    printLines(renderInventory(inventory, view, stdout));
    if (tokens) {
      const { renderTokens } = await import("../render/tokens.js");
      printLines(["", ...renderTokens(tokens, !flags.summary, stdout)]);
    }
  }
  return Object.values(inventory.status).includes("failed");
}

/** Says whether any server failed. */
async function printListing(project: Project, invocation: ListInvocation): Promise<boolean> {
  const { flags, signal } = invocation;
  const format = formatOf(flags);
  if (flags.watch) {
    const { printChanges } = await import("../render/watch.js");
    return printChanges(
      project,
      { include: flags.include, matches: flags.grep },
      format === "text" ? "text" : "ndjson",
    );
  }
  if (format === "ndjson") {
    tuneForStreaming();
    return printEach(project.stream({ include: flags.include }), flags.grep, signal);
  }
  if (format === "json" && !stdout.isTerminal && !flags.tokens) return printCompact(project, flags.include, flags.grep);
  return printWhole(project, invocation);
}

function refuseClashes(flags: ListInvocation["flags"]): void {
  const mode = flags.watch ? "--watch" : "--format markdown";
  const clash = (["summary", "verbose", "tokens", "curl"] as const).find((name) => flags[name]);
  if (clash) throw new UsageError(`--${clash} cannot be used with ${mode}`);
  if (flags.watch && !["text", "ndjson"].includes(formatOf(flags))) {
    throw new UsageError("--watch prints text, or lines of JSON with --format ndjson");
  }
}

export const command = defineCommand({
  operands: "[TARGET…]",
  summary: "List every server's status and tools (the default command)",
  example: "mcp-rollcall list mcp.json --grep file",
  flags,
  async run(invocation) {
    const { flags } = invocation;
    if (flags.watch || flags.format === "markdown") refuseClashes(flags);
    if (flags.curl) {
      const { printCurl } = await import("../exploring/session.js");
      return printCurl(invocation, () => ({ method: "tools/list" }));
    }
    if (formatOf(flags) === "ndjson" && flags.tokens) {
      throw new UsageError("--tokens needs the whole inventory, so it cannot be streamed");
    }
    const project = await projectOf(invocation);
    printConfigWarnings(project);
    const hasFailure = await printListing(project, invocation);
    if (project.unreadable.length > 0) return 2;
    return hasFailure ? 1 : 0;
  },
});
