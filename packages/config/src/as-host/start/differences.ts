// The ways in which a host's launch of a local server differs from what its user would get in a shell.
import { isDeepStrictEqual } from "node:util";
import { factsOf } from "../../hosts/facts.js";
import { referenceRemedy } from "../../validation/checks.js";
import { tryResolve } from "../../variables/resolve.js";
import { substitute } from "../../variables/references.js";
import { ownValue } from "../../variables/env-file.js";
import { type FindingWithRemedy, REMEDY } from "../fixes/remedy.js";
import type { HostConfig, HostServer } from "../host-config.js";
import type { HostLaunch, LaunchOptions } from "./launch.js";

export interface Difference {
  /** A variable that is `withheld` from the shell's, `dropped` from the entry's, or left `unfilled`; or the command or folder. */
  kind: "withheld" | "dropped" | "unfilled" | "command" | "folder";
  /** The variable's name, or else the kind. */
  name: string;
  /** The launch without this difference. */
  undo(launch: HostLaunch): HostLaunch;
}

/** A cause with its remedy. It holds names, and never a value. */
export interface Explanation extends Pick<FindingWithRemedy, "rule" | "message" | "hint" | typeof REMEDY> {
  /** The fact that it rests on is approximate. */
  isUncertain: boolean;
  /** The word of the entry that it points at. */
  word?: string;
}

/** Fills in each reference to a variable that is set, in the syntax of any host. */
function asMeant(text: string, { hostEnv }: HostLaunch): string {
  return substitute(text, ({ kind, name }) => (kind === "env" ? ownValue(hostEnv, name) : undefined));
}

function referencesIn(texts: readonly string[], { hostEnv }: HostLaunch): string[] {
  const found = new Set<string>();
  for (const each of texts) {
    substitute(each, ({ kind, name, text }) => {
      if (kind === "env" && ownValue(hostEnv, name) !== undefined) found.add(text);
      return undefined;
    });
  }
  return [...found];
}

function variable(kind: Difference["kind"], name: string, value: string): Difference {
  return {
    kind,
    name,
    undo: (launch) => ({ ...launch, entry: { ...launch.entry, env: { ...launch.entry.env, [name]: value } } }),
  };
}

function variableDifferences({ entry }: HostServer, launch: HostLaunch): Difference[] {
  const written = entry.env ?? {};
  const own = launch.entry.env ?? {};
  const ofEntry = Object.entries(written).flatMap(([name, text]) => {
    const meant = entry.literal === true ? text : asMeant(text, launch);
    if (!Object.hasOwn(own, name)) return [variable("dropped", name, meant)];
    return meant !== text && meant !== own[name] ? [variable("unfilled", name, meant)] : [];
  });
  const withheld = Object.entries(launch.hostEnv).flatMap(([name, value]) => {
    const isGiven = Object.hasOwn(launch.inherited, name) || Object.hasOwn(written, name) || Object.hasOwn(own, name);
    return value === undefined || isGiven ? [] : [variable("withheld", name, value)];
  });
  return [...ofEntry, ...withheld];
}

export function differencesOf(server: HostServer, launch: HostLaunch, options: LaunchOptions): Difference[] {
  const { command, cwd } = launch.entry;
  if (!command) return [];
  const differences = variableDifferences(server, launch);

  const meantCommand = server.entry.literal === true ? command : command.map((word) => asMeant(word, launch));
  if (!isDeepStrictEqual(meantCommand, command)) {
    const undo = (each: HostLaunch): HostLaunch => ({ ...each, entry: { ...each.entry, command: meantCommand } });
    differences.push({ kind: "command", name: "command", undo });
  }
  const usualFolder = tryResolve(server.entry, { ...options, cwd: options.cwd ?? "." }).entry.cwd;
  if (usualFolder !== undefined && usualFolder !== cwd) {
    const undo = (each: HostLaunch): HostLaunch => ({ ...each, entry: { ...each.entry, cwd: usualFolder } });
    differences.push({ kind: "folder", name: "folder", undo });
  }
  return differences;
}

/** Says what the host does to cause these differences, and how to stop it. */
export function explainDifferences(
  differences: Difference[],
  config: HostConfig,
  server: HostServer,
  launch: HostLaunch,
): Explanation[] {
  const { inherited, entryEnv, references, folder } = factsOf(config.host)?.start ?? {};
  const namesOf = (kind: Difference["kind"]): string[] =>
    differences.filter((each) => each.kind === kind).map(({ name }) => name);
  const does = (isUncertain: boolean, verb: string): string =>
    `${config.name} ${isUncertain ? "may" : "does"} not ${verb}`;
  const explanations: Explanation[] = [];

  const withheld = namesOf("withheld");
  if (withheld.length > 0) {
    const isUncertain = inherited?.isApproximate === true;
    const message = `${does(isUncertain, "pass")} ${withheld.join(", ")}`;
    explanations.push({
      rule: "host-variable",
      message,
      hint: inherited?.value.remedy?.(withheld),
      isUncertain,
      [REMEDY]: { kind: "pass-variables", names: withheld },
    });
  }
  for (const name of namesOf("dropped")) {
    const message = `${config.name} drops ${name} from the entry's env`;
    explanations.push({ rule: "host-variable", message, hint: entryEnv?.value.remedy, isUncertain: false, word: name });
  }

  const unfilled = [
    ...namesOf("unfilled").map((name) => ({ where: name, texts: [server.entry.env?.[name] ?? ""] })),
    ...namesOf("command").map(() => ({ where: "the command", texts: launch.entry.command ?? [] })),
  ];
  for (const { where, texts } of unfilled) {
    const isUncertain = !references || references.isApproximate === true;
    const written = referencesIn(texts, launch);
    const message = `${does(isUncertain, "fill in")} ${written.join(", ")} in ${where}`;
    explanations.push({
      rule: "host-reference",
      message,
      hint: referenceRemedy(config.host),
      isUncertain,
      word: written[0],
    });
  }

  if (namesOf("folder").length > 0) {
    const isUncertain = !folder || folder.isApproximate === true;
    const message = `${config.name} ${isUncertain ? "may start" : "starts"} it in ${launch.entry.cwd}`;
    explanations.push({ rule: "host-folder", message, hint: "Give absolute paths in the entry.", isUncertain });
  }
  return explanations;
}
