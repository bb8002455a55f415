import { existsSync } from "node:fs";
import { hasFailed, isSnapshot, parseSnapshot, RULES } from "@mcp-rollcall/audit";
import { decodeText, readText } from "@mcp-rollcall/config";
import type { Inventory } from "@mcp-rollcall/core";
import type { Invocation } from "../command-line/commands.js";
import type { Flags } from "../command-line/flags.js";
import { lockfileFor, partOf, prepareGate, type Verdict } from "../command-line/gate.js";
import { settingsOf } from "../command-line/settings.js";
import { readStdin, STDIN } from "../command-line/sources.js";
import { listTargets, loadTargets, type Targets } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { checkInventory } from "../library/check.js";
import { totals } from "../render/inventory.js";
import { printerOf } from "../render/report.js";
import { describeCost } from "../render/tokens.js";

interface Outcome {
  inventory: Inventory;
  results: Verdict[];
  isIncomplete?: boolean;
}

async function readSaved({
  words,
  argv,
  signal,
}: Invocation): Promise<{ file: string; inventory: Inventory } | undefined> {
  const [word, other] = words;
  if (word === undefined || other !== undefined || argv || (word !== "-" && !existsSync(word))) return undefined;
  const [file, text] = word === "-" ? [STDIN, decodeText(await readStdin(signal))] : [word, readText(word)];
  try {
    if (!isSnapshot(JSON.parse(text))) return undefined;
  } catch {
    return undefined;
  }
  return { file, inventory: parseSnapshot(text, file) };
}

async function checkSaved(file: string, saved: Inventory, flags: Flags): Promise<Outcome> {
  const stranger = flags.server?.find((name) => !Object.hasOwn(saved.status, name));
  if (stranger !== undefined) throw new UsageError(`There is no server named ${stranger}`);
  const inventory = flags.server
    ? partOf(
        saved,
        flags.server.map((name) => [name, name]),
      )
    : saved;
  const [settings, lockfile] = [settingsOf(flags, file), lockfileFor(file, flags)];
  const result = await checkInventory(inventory, { ...settings, lockfile, isPartial: Boolean(flags.server) });
  const findings = result.findings.map((finding) => ({ ...finding, file }));
  return { inventory, results: [{ ...result, findings, settings, isLocked: Boolean(lockfile) }] };
}

async function checkLive(targets: Targets, flags: Flags): Promise<Outcome> {
  const judge = prepareGate(targets, flags);
  const inventory = await listTargets(targets);
  return { inventory, results: await judge(inventory), isIncomplete: targets.hasUnreadable || targets.hasSkipped };
}

export async function check(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const print = printerOf(flags);
  const saved = await readSaved(invocation);
  const { inventory, results, isIncomplete } = saved
    ? await checkSaved(saved.file, saved.inventory, flags)
    : await checkLive(await loadTargets(invocation), flags);

  const findings = results.flatMap((result) => result.findings);
  const estimates = results.flatMap(({ tokens }) => tokens ?? []);
  const isLocked = results.some((result) => result.isLocked);
  const hasDrift = findings.some(({ rule }) => RULES.get(rule)?.group === "drift");
  const report = {
    findings,
    status: inventory.status,
    isLocked,
    tokens: results.length === 1 ? estimates[0] : undefined,
  };
  const facts = [
    totals(inventory),
    ...estimates.map(describeCost),
    isLocked ? "compared with the lockfile" : "no lockfile",
  ];
  print(report, facts, hasDrift ? "To accept the changes, run lock again." : undefined);
  return isIncomplete ? 2 : results.some((result) => hasFailed(result.findings, result.settings.failOn)) ? 1 : 0;
}
