// What one start means for one host: the status, the tools that its client ends up with, and the causes of any loss.
import { differencesOf, explainDifferences, refusedTransport } from "@mcp-rollcall/config";
import type { Finding, ServerFailure, Tool } from "@mcp-rollcall/core";
import { formatDuration } from "@mcp-rollcall/core/internal";
import { describeFailure } from "../checking/failures.js";
import type { Candidate } from "./consent.js";
import { MAX_EXTRA_STARTS } from "./experiment.js";
import { judgeProbe } from "./probe.js";
import type { ServerExamination } from "./report.js";
import type { Outcome, StartOptions } from "./starts.js";
import { mentionedIn } from "./suspects.js";

const MAX_NAMES_SHOWN = 8;

export interface Verdict extends Pick<ServerExamination, "status" | "reason" | "error" | "isUncertain"> {
  /** Before names and filters. */
  tools: Tool[];
  /** The names of all the tools that the server is known to have. */
  known: string[];
  findings: Finding[];
}

function someOf(names: string[]): string {
  const rest = names.length - MAX_NAMES_SHOWN;
  return names.slice(0, MAX_NAMES_SHOWN).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

function failed(findings: Finding[], reason: string, isUncertain: boolean): Verdict {
  return { status: "failed", reason, ...(isUncertain && { isUncertain }), tools: [], known: [], findings };
}

/** The verdict on a server that the host would not even start. */
export function refusalOf({ config, launch }: Candidate): Verdict | undefined {
  const transport = refusedTransport(config.host, launch.entry);
  if (transport?.severity === "error") return failed([transport], transport.message, false);
  if (!launch.refusal) return undefined;
  const { message, hint, isOursOnly = false } = launch.refusal;
  const finding: Finding = isOursOnly
    ? { rule: "not-examined", severity: "warning", message, hint }
    : { rule: "host-refuses-entry", severity: "error", message, hint };
  return failed([finding], message, isOursOnly);
}

/** One finding for each thing that the experiment showed to matter. */
function findingsOfCause({ config, server, launch, cause, probe }: Outcome): Finding[] {
  if (!cause) return [];
  if (cause.isTransient) {
    const message = `It did better when it was started again as ${config.name} starts it, so the fault comes and goes`;
    return [
      {
        rule: "server-failed",
        severity: "warning",
        message,
        hint: "Run this again. A first start may have had to download it.",
      },
    ];
  }
  const { tools, server: report } = probe.result;
  const missing = cause.toolNames.filter((name) => !tools?.some((tool) => tool.name === name));
  const effect = report.error ? describeFailure(report.error) : `So the server leaves out ${someOf(missing)}.`;
  const found = explainDifferences(cause.needed, config, server, launch).map(
    ({ message, isUncertain, word, ...explanation }): Finding => ({
      ...explanation,
      severity: isUncertain ? "warning" : "error",
      message: `${message}. ${effect}`,
      ...server.locate(word),
    }),
  );
  if (cause.open.length === 0) return found;
  const suspects = someOf(cause.open.map(({ name }) => name));
  const message = `It does better from the shell than as ${config.name} starts it. ${effect}`;
  const hint = `${MAX_EXTRA_STARTS} starts did not settle the cause. These may matter: ${suspects}.`;
  return [...found, { rule: "host-variable", severity: found.length > 0 ? "warning" : "error", message, hint }];
}

function timeoutFinding({ config, launch, timeout }: Outcome, error: ServerFailure): Finding {
  const waited = formatDuration(timeout);
  if (launch.timeout !== undefined && timeout >= launch.timeout) {
    const message = `${config.name} gives it ${formatDuration(launch.timeout)} to start. ${describeFailure(error)}`;
    return { rule: "host-timeout", severity: "error", message, hint: launch.timeoutRemedy ?? error.hint };
  }
  const patience = launch.timeout === undefined ? "may wait" : "waits";
  const message = `It gave no answer in ${waited}, though ${config.name} ${patience} longer. ${describeFailure(error)}`;
  return { rule: "server-failed", severity: "error", message, hint: error.hint };
}

/** Without an experiment, a withheld variable that the server itself names is a lead, and no more. */
function leadOf({ config, server, launch, probe }: Outcome, options: StartOptions): string | undefined {
  const named = options.quick ? mentionedIn(probe.output, differencesOf(server, launch, options)) : [];
  const [first] = explainDifferences(named, config, server, launch);
  return first && `This may be the cause: ${first.message}. ${first.hint ?? ""}`.trim();
}

function verdictOnFailure(outcome: Outcome, error: ServerFailure, causes: Finding[], options: StartOptions): Verdict {
  const { config, launch, timeout } = outcome;
  const [first] = causes.filter(({ severity }) => severity !== "info");
  if (first && !outcome.cause?.isTransient) {
    const isUncertain = causes.every(({ severity }) => severity !== "error");
    return failed(causes, first.message.split(/\. |\n/)[0] ?? "", isUncertain);
  }
  if (error.code === "timeout") {
    const isCutShort = launch.timeout === undefined || timeout < launch.timeout;
    return failed([...causes, timeoutFinding(outcome, error)], error.message, isCutShort);
  }
  const sendsNoToken = Object.keys(launch.entry.headers ?? {}).length === 0;
  if (error.code === "auth-required" && sendsNoToken) {
    const message = `It needs a login. ${config.name} keeps its own, and whether it has one is not known here`;
    return failed([{ rule: "not-examined", severity: "warning", message, hint: error.hint }], "It needs a login", true);
  }
  const hint = leadOf(outcome, options) ?? error.hint;
  const failure: Finding = { rule: "server-failed", severity: "error", message: describeFailure(error), hint };
  return failed([...causes, failure], error.message, false);
}

export function verdictOf(outcome: Outcome, options: StartOptions): Verdict {
  const { config, probe, cause } = outcome;
  const { error } = probe.result.server;
  const { status, tools, reason, findings } = judgeProbe(config.host, probe);
  const known = cause?.toolNames ?? probe.result.tools?.map(({ name }) => name) ?? [];
  const causes = [...findingsOfCause(outcome), ...findings];
  if (error && status === "failed") return { ...verdictOnFailure(outcome, error, causes, options), error, known };
  return { status, reason, tools, known, findings: causes };
}
