import { type AllowlistPlan, applyToolFilter, ConfigError, type EditPlan } from "@mcp-rollcall/config";
import type { Tool } from "@mcp-rollcall/core";
import { effectOf } from "@mcp-rollcall/core/internal";
import {
  applyEdits,
  chooseTools,
  isUrl,
  offerWrap,
  planToolChoice,
  type Project,
  type ProjectServer,
} from "@mcp-rollcall/project";
import { askChecklist, askYesOrNo } from "../command-line/ask.js";
import { defineCommand } from "../command-line/command.js";
import { commaList, JSON_FLAG } from "../command-line/flags.js";
import { HANDSHAKE_FLAGS, SERVER_FLAGS, SETTLE_FLAG } from "../command-line/project-flags.js";
import { projectOf } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { fit, wrap } from "../render/columns.js";
import { renderEditPlan } from "../render/edit-plan.js";
import { withProgress } from "../render/progress.js";
import { canAsk, printJson, printLines, stderr, stdout } from "../render/terminal.js";
import { count, oneLine, shortPath } from "../render/text.js";

function askForTools({ name, entry }: ProjectServer, tools: Tool[], signal: AbortSignal): Promise<string[]> {
  const options = tools.map((tool) => {
    const effect = effectOf(tool);
    const label = [tool.name, effect ? `[${effect}]` : "", tool.description.slice(0, 300)].join(" ");
    return { value: tool.name, label: fit(oneLine(label), stderr.width - 8) };
  });
  const allowedNow = applyToolFilter(tools, entry).map((tool) => tool.name);
  return askChecklist(`Tools of ${name} to allow`, options, allowedNow, signal);
}

const changesFile = ({ before, after }: AllowlistPlan): boolean => Buffer.compare(before, after) !== 0;

function renderPlan(plan: AllowlistPlan): string[] {
  const { file, lines, advice, note } = plan;
  if (advice) return wrap(advice, Infinity);
  if (!changesFile(plan)) return ["The file already says this."];
  const changes = lines.flatMap(({ sign, line, text }) =>
    wrap(`${String(line).padStart(4)} ${sign} ${text}`, Infinity).map(sign === "+" ? stdout.green : stdout.red),
  );
  return [stdout.bold(oneLine(shortPath(file))), ...changes, ...(note ? [stdout.yellow(note)] : [])];
}

/** Either kind of plan, ready to show and to write. */
interface Change {
  lines: string[];
  json: object;
  hasChange: boolean;
  /** What to do by hand, if the change cannot be written. */
  advice?: string;
  write: () => Promise<unknown>;
}

async function changeOfAllowlist(
  project: Project,
  allowed: string[],
  tools: Tool[],
  signal: AbortSignal,
): Promise<Change> {
  const plan = await project.planAllowlist({ allowed, offered: tools.map(({ name }) => name) });
  const { before, after, cwd, ...json } = plan;
  const write = (): Promise<void> => project.writeAllowlist(plan, { signal });
  return { lines: renderPlan(plan), json, hasChange: changesFile(plan), advice: plan.advice, write };
}

function changeOfDenials(plan: EditPlan, server: ProjectServer, allowed: string[], signal: AbortSignal): Change {
  const [change] = plan.changes;
  const { file = server.config.file, lines = [] } = change ?? {};
  return {
    lines: change ? renderEditPlan(plan, stdout) : ["The file already says this."],
    json: { file, server: server.nameInConfig, allowed, lines, note: plan.notes[0] },
    hasChange: change !== undefined,
    write: () => applyEdits(plan, { signal }),
  };
}

/** For a host that has no list in its file. Its advice stays, as the other way. */
function changeByProxy(advised: Change, offer: EditPlan | ConfigError, signal: AbortSignal): Change {
  if (offer instanceof ConfigError) {
    const reason = `The proxy cannot keep the list for it. ${offer.reason}. ${offer.hint ?? ""}`.trim();
    return { ...advised, lines: [...advised.lines, "", ...wrap(reason, stdout.width)] };
  }
  const note = 'Or let the proxy keep the list, as "server wrap" does. "server unwrap" undoes that.';
  return {
    lines: [...advised.lines, "", note, ...renderEditPlan(offer, stdout)],
    json: {
      ...advised.json,
      lines: offer.changes[0]?.lines ?? [],
      note: offer.notes.join(" ") || undefined,
      wraps: true,
    },
    hasChange: true,
    write: () => applyEdits(offer, { signal }),
  };
}

export const command = defineCommand({
  operands: "[CONFIG]",
  summary: "Set a server's tool allowlist in its host's own keys, or through the proxy",
  example: "mcp-rollcall allow mcp.json --server files --read-only --write",
  flags: {
    tools: { value: "LIST", repeats: true, parse: commaList, help: "The tools to allow, separated by commas" },
    "read-only": { help: "Allow the tools that say they are read-only" },
    deny: { value: "LIST", repeats: true, parse: commaList, help: "The tools to hide, separated by commas" },
    write: { help: "Apply the change" },
    ...JSON_FLAG,
    ...SERVER_FLAGS,
    ...HANDSHAKE_FLAGS,
    ...SETTLE_FLAG,
  },
  async run(invocation) {
    const { words, argv, flags, signal } = invocation;
    const [file, extra] = words;
    const hasConfig = file === undefined ? flags.host !== undefined : file !== "-" && !isUrl(file);
    if (!hasConfig || extra !== undefined || argv) throw new UsageError("allow needs one config file, or --host");
    const namesAllowed = flags.tools !== undefined || flags["read-only"] === true;
    const isInteractive = !namesAllowed && !flags.deny;
    if (isInteractive && !canAsk()) {
      throw new UsageError(
        "Name the tools with --tools or --read-only, or those to hide with --deny",
        "At a terminal, you get a checklist.",
      );
    }

    const project = await projectOf(invocation);
    const server = project.server();
    const tools = await withProgress(server, (onServer) => project.listTools({ onServer }));
    let chosen: string[] | undefined;
    if (isInteractive) chosen = await askForTools(server, tools, signal);
    if (namesAllowed) chosen = chooseTools(tools, { names: flags.tools?.flat(), readOnly: flags["read-only"] });
    const { allowed, denials } = planToolChoice(server, tools, { allowed: chosen, denied: flags.deny?.flat() });
    let change = denials
      ? changeOfDenials(denials, server, allowed, signal)
      : await changeOfAllowlist(project, allowed, tools, signal);
    if (change.advice) {
      const lists = chosen ? { tools: allowed } : { deny: flags.deny?.flat() };
      change = changeByProxy(change, offerWrap(server, lists), signal);
    }
    if (!flags.json) printLines(change.lines);

    const { hasChange } = change;
    const isAdvice = change.advice !== undefined;
    let isWanted = flags.write === true;
    if (hasChange && !isWanted && isInteractive) isWanted = await askYesOrNo("Write this change?", signal);
    const isWritten = hasChange && isWanted;
    // An empty plan is applied too, which checks that the file still says this.
    if (isWanted && !isAdvice) await change.write();

    const share = `${allowed.length} of ${count(tools.length, "tool")}`;
    if (flags.json) printJson({ ...change.json, written: isWritten });
    else if (isWritten) printLines([`Written. ${oneLine(server.name)} now offers ${share}.`], stderr);
    else if (hasChange) printLines([`This would allow ${share}. Add --write to apply it.`], stderr);
    return isAdvice && flags.write ? 1 : 0;
  },
});
