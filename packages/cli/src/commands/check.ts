import { existsSync } from "node:fs";
import { hasFailed, isSnapshot, type Lockfile, parseSnapshot, RULES } from "@mcp-rollcall/audit";
import { type Config, decodeText, readText } from "@mcp-rollcall/config";
import { type Inventory, toInventory } from "@mcp-rollcall/core";
import type { Invocation } from "../command-line/commands.js";
import type { Flags } from "../command-line/flags.js";
import { type Settings, settingsOf } from "../command-line/settings.js";
import { readStdin, STDIN } from "../command-line/sources.js";
import { listTargets, loadTargets, type Targets } from "../command-line/targets.js";
import { UsageError } from "../command-line/usage-error.js";
import { checkInventory, type CheckResult } from "../library/check.js";
import { adoptCapabilities, lockfileBeside, readLockfile } from "../library/lock.js";
import { totals } from "../render/inventory.js";
import { printerOf } from "../render/report.js";
import { describeCost } from "../render/tokens.js";

interface Outcome {
  inventory: Inventory;
  results: (CheckResult & { settings: Settings; isLocked: boolean })[];
  isIncomplete?: boolean;
}

function lockfileFor(file: string | undefined, flags: Flags): Lockfile | undefined {
  const path = flags.lockfile ?? lockfileBeside(file);
  return path === undefined ? undefined : readLockfile(path, { isRequired: flags.lockfile !== undefined });
}

/** Some servers of an inventory. `names` maps each to the name that it gets. */
function partOf({ status, tools, servers }: Inventory, names: [from: string, to: string][]): Inventory {
  const results = names.flatMap(([from, name]) => {
    const [state, server] = [status[from], servers[from]];
    return state && server
      ? { name, status: state, server, tools: state === "connected" ? tools[from] : undefined }
      : [];
  });
  return toInventory(results);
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

/** Each config is judged alone: its host sees only its servers, and it has its own lockfile and settings. */
async function checkLive(targets: Targets, flags: Flags): Promise<Outcome> {
  if (flags.lockfile && targets.configs.length > 1) throw new UsageError("--lockfile needs a single target");
  const plans = targets.configs.map((config: Config) => ({
    config,
    settings: settingsOf(flags, config.file),
    lockfile: lockfileFor(config.file, flags),
  }));
  for (const { config, lockfile } of plans) adoptCapabilities(config.servers, lockfile);
  const { options } = targets;
  const inventory = await listTargets(targets);

  const results = plans.map(async ({ config, settings, lockfile }) => {
    const names = [...targets.origins].flatMap(([key, origin]): [string, string][] =>
      origin.config === config ? [[key, origin.name]] : [],
    );
    const keys = new Map(names.map(([key, name]) => [name, key]));
    const result = await checkInventory(partOf(inventory, names), {
      ...options,
      ...settings,
      config,
      lockfile,
      isPartial: Boolean(flags.server),
    });
    const findings = result.findings.map((each) =>
      each.server === undefined ? each : { ...each, server: keys.get(each.server) ?? each.server },
    );
    return { ...result, findings, settings, isLocked: Boolean(lockfile) };
  });
  return { inventory, results: await Promise.all(results), isIncomplete: targets.hasUnreadable || targets.hasSkipped };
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
