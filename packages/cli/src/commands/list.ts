import { applyToolFilter } from "@mcp-rollcall/config";
import type { Tool } from "@mcp-rollcall/core";
import type { Invocation } from "../command-line/commands.js";
import { listTargets, loadTargets, remarkOnConfigs, type Targets } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { streamMcpTools } from "../library/list.js";
import { renderInventory } from "../render/inventory.js";
import { printJson, printLines, stdout, toJson } from "../render/terminal.js";
import { renderTokens } from "../render/tokens.js";

/** A pattern that is no regular expression is searched for as it stands. */
function matcher(pattern: string): (tool: Tool) => boolean {
  let test = (text: string): boolean => text.toLowerCase().includes(pattern.toLowerCase());
  try {
    const [literal, expression] = [test, new RegExp(pattern, "i")];
    test = (text) => literal(text) || expression.test(text);
  } catch {
    // As it stands, then.
  }
  return ({ name, description }) => test(name) || test(description);
}

async function printEach(
  { entries, options, hasUnreadable }: Targets,
  matches?: (tool: Tool) => boolean,
): Promise<number> {
  let hasFailure = false;
  for await (const result of streamMcpTools(entries, options)) {
    hasFailure ||= result.status === "failed";
    const line = `${toJson(matches ? { ...result, tools: result.tools?.filter(matches) } : result, 0)}\n`;
    // Waiting for a slow reader is what keeps memory flat.
    await new Promise((resolve) => process.stdout.write(line, resolve));
  }
  return hasUnreadable ? 2 : Number(hasFailure);
}

export async function list(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  if (flags.curl)
    return (await import("./explore.js")).explore("request")({
      ...invocation,
      words: ["tools/list", ...invocation.words],
    });
  const format = flags.format ?? (flags.json ? "json" : "text");
  if (!["text", "json", "ndjson"].includes(format))
    throw new UsageError("The --format of list is text, json or ndjson");
  if (flags.json && format !== "json") throw new UsageError("--json and --format do not go together");
  if (flags.tokens && format === "ndjson")
    throw new UsageError("--tokens needs the whole inventory, so it cannot be streamed");
  const matches = flags.grep === undefined ? undefined : matcher(flags.grep);
  const targets = await loadTargets(invocation);
  const { entries } = targets;
  remarkOnConfigs(targets);

  if (format === "ndjson") return printEach(targets, matches);

  const started = Date.now();
  const inventory = await listTargets(targets);
  const elapsedMs = Date.now() - started;
  const matching =
    matches && Object.entries(inventory.tools).map(([name, tools]) => [name, tools.filter(matches)] as const);
  const shown = matching ? { ...inventory, tools: Object.fromEntries(matching) } : inventory;
  const tokens = flags.tokens
    ? await (
        await import("@mcp-rollcall/audit")
      ).estimateTokens(shown, (name, tools) => applyToolFilter(tools, entries[name]))
    : undefined;

  if (format === "json") printJson({ ...shown, tokens }, stdout.isTerminal ? 2 : 0);
  else {
    const detail = flags.verbose ? "verbose" : flags.summary || tokens ? "summary" : "tools";
    const isByFile = targets.configs.length > 1 || (invocation.words.length === 0 && !invocation.argv);
    printLines(renderInventory(inventory, { detail, entries, matches, isByFile, elapsedMs }, stdout));
    if (tokens) printLines(["", ...renderTokens(tokens, !flags.summary, stdout)]);
  }
  if (targets.hasUnreadable) return 2;
  return Object.values(inventory.status).includes("failed") ? 1 : 0;
}
