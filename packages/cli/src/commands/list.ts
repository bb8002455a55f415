import { applyToolFilter } from "@mcp-rollcall/config";
import type { Tool } from "@mcp-rollcall/core";
import type { Invocation } from "../command-line/commands.js";
import { listTargets, loadTargets, remarkOnConfigs } from "../command-line/targets.js";
import { tuneForStreaming } from "../command-line/tuning.js";
import { UsageError } from "../command-line/usage-error.js";
import { printCompact, printEach } from "../render/streamed.js";
import { renderInventory } from "../render/inventory.js";
import { printJson, printLines, stdout } from "../render/terminal.js";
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

  const exitCode = (hasFailure: boolean): number => (targets.hasUnreadable ? 2 : Number(hasFailure));
  if (format === "ndjson") {
    tuneForStreaming();
    return exitCode(await printEach(targets, matches));
  }
  if (format === "json" && !stdout.isTerminal && !flags.tokens) return exitCode(await printCompact(targets, matches));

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

  if (format === "json") printJson({ ...shown, tokens });
  else {
    const detail = flags.verbose ? "verbose" : flags.summary || tokens ? "summary" : "tools";
    const isByFile = targets.configs.length > 1 || (invocation.words.length === 0 && !invocation.argv);
    printLines(renderInventory(inventory, { detail, entries, matches, isByFile, elapsedMs }, stdout));
    if (tokens) printLines(["", ...renderTokens(tokens, !flags.summary, stdout)]);
  }
  return exitCode(Object.values(inventory.status).includes("failed"));
}
