import { type AllowlistPlan, applyToolFilter, planAllowlist, readBytes, writeAllowlist } from "@mcp-rollcall/config";
import { RollcallError, type ServerEntry, type Tool } from "@mcp-rollcall/core";
import { effectOf } from "@mcp-rollcall/core/internal";
import { askChecklist, askYesOrNo, canAsk } from "../command-line/ask.js";
import type { Invocation } from "../command-line/commands.js";
import { isUrl } from "../command-line/sources.js";
import { listTargets, loadTargets, theOnlyServer } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { printJson, printLines, stderr, stdout } from "../render/terminal.js";
import { count, fit, oneLine, shortPath, wrap } from "../render/text.js";

async function choose(
  name: string,
  entry: ServerEntry,
  tools: Tool[],
  { flags, signal }: Invocation,
): Promise<string[]> {
  const namesOf = (some: Tool[]): string[] => some.map((tool) => tool.name);
  const named = flags.tools?.flatMap((list) => list.split(",")).flatMap((tool) => tool.trim() || []);
  const readOnly = flags["read-only"] ? namesOf(tools.filter((tool) => effectOf(tool) === "read-only")) : undefined;
  if (readOnly?.length === 0 && !named)
    throw new UsageError(`No tool of ${name} says that it is read-only`, "Name the tools with --tools.");
  if (named ?? readOnly) return [...(readOnly ?? []), ...(named ?? [])];

  const options = tools.map((tool) => {
    const label = [tool.name, effectOf(tool) && `[${effectOf(tool)}]`, tool.description.slice(0, 300)]
      .filter(Boolean)
      .join("  ");
    return { value: tool.name, label: fit(oneLine(label), stderr.width - 8) };
  });
  return askChecklist(`Tools of ${name} to allow`, options, namesOf(applyToolFilter(tools, entry)), signal);
}

function describe({ file, lines, advice, note }: AllowlistPlan): string[] {
  if (advice) return wrap(advice, Infinity);
  const changes = lines.flatMap(({ sign, line, text }) =>
    wrap(`${String(line).padStart(4)} ${sign} ${text}`, Infinity).map(sign === "+" ? stdout.green : stdout.red),
  );
  return lines.length === 0
    ? ["The file already says this."]
    : [stdout.bold(oneLine(shortPath(file))), ...changes, ...(note ? [stdout.yellow(note)] : [])];
}

export async function allow(invocation: Invocation): Promise<number> {
  const { words, argv, flags, signal } = invocation;
  const [file] = words;
  if (!file || words.length > 1 || argv || file === "-" || isUrl(file))
    throw new UsageError("allow needs one config file");
  const isAsked = !flags.tools && !flags["read-only"];
  if (isAsked && !canAsk())
    throw new UsageError("Name the tools with --tools or --read-only", "At a terminal, you get a checklist.");

  const content = readBytes(file);
  const targets = await loadTargets(invocation);
  const [server, entry] = theOnlyServer(targets);
  if (entry.enabled === false)
    throw new UsageError(`${server} is disabled, so its tools cannot be listed`, entry.disabledReason);
  const inventory = await listTargets({ ...targets, entries: { [server]: entry } });
  const error = inventory.servers[server]?.error;
  if (error) throw new RollcallError(error.code, `${server}: ${error.message}`, error);

  const tools = inventory.tools[server] ?? [];
  const allowed = await choose(server, entry, tools, invocation);
  const plan = planAllowlist({
    file,
    server,
    allowed,
    offered: tools.map(({ name }) => name),
    host: flags.host,
    content,
  });
  if (!flags.json) printLines(describe(plan));
  const hasChange = plan.lines.length > 0;
  const isWritten =
    hasChange && (flags.write === true || (isAsked && (await askYesOrNo("Write this change?", signal))));
  if (isWritten) writeAllowlist(plan);

  const { before, after, ...shown } = plan;
  if (flags.json) printJson({ ...shown, written: isWritten });
  else if (hasChange) {
    const outcome = `${plan.allowed.length} of ${count(tools.length, "tool")}`;
    printLines(
      [
        isWritten
          ? `Written. ${oneLine(server)} now offers ${outcome}.`
          : `This would allow ${outcome}. Add --write to apply it.`,
      ],
      stderr,
    );
  }
  return plan.advice && flags.write ? 1 : 0;
}
