import type { Lockfile } from "@mcp-rollcall/audit";
import type { Inventory } from "@mcp-rollcall/core";
import { toInventory } from "@mcp-rollcall/core/internal";
import { checkInventory, type CheckResult } from "../library/check.js";
import { adoptCapabilities, lockfileBeside, readLockfile } from "../library/lock.js";
import type { Flags } from "./flags.js";
import { type Settings, settingsOf } from "./settings.js";
import type { Targets } from "./targets.js";
import { UsageError } from "./usage-error.js";

export interface Verdict extends CheckResult {
  settings: Settings;
  isLocked: boolean;
}

export function lockfileFor(file: string | undefined, flags: Flags): Lockfile | undefined {
  const path = flags.lockfile ?? lockfileBeside(file);
  return path === undefined ? undefined : readLockfile(path, { isRequired: flags.lockfile !== undefined });
}

/** Some servers of an inventory. `names` maps each to the name that it gets. */
export function partOf({ status, tools, servers }: Inventory, names: [from: string, to: string][]): Inventory {
  const results = names.flatMap(([from, name]) => {
    const [state, server] = [status[from], servers[from]];
    return state && server
      ? { name, status: state, server, tools: state === "connected" ? tools[from] : undefined }
      : [];
  });
  return toInventory(results);
}

/**
 * Reads the lockfiles and settings, before anything starts, and gives the function that judges an inventory. Each config
 * is judged alone: its host sees only its servers, and it has its own lockfile and settings.
 */
export function prepareGate(targets: Targets, flags: Flags): (inventory: Inventory) => Promise<Verdict[]> {
  if (flags.lockfile && targets.configs.length > 1) throw new UsageError("--lockfile needs a single target");
  const plans = targets.configs.map((config) => ({
    config,
    settings: settingsOf(flags, config.file),
    lockfile: lockfileFor(config.file, flags),
  }));
  for (const { config, lockfile } of plans) adoptCapabilities(config.servers, lockfile);

  const judge = async (
    { config, settings, lockfile }: (typeof plans)[number],
    inventory: Inventory,
  ): Promise<Verdict> => {
    const names = [...targets.origins].flatMap(([key, origin]): [string, string][] =>
      origin.config === config ? [[key, origin.name]] : [],
    );
    const keys = new Map(names.map(([key, name]) => [name, key]));
    const result = await checkInventory(partOf(inventory, names), {
      ...targets.options,
      ...settings,
      config,
      lockfile,
      isPartial: Boolean(flags.server),
    });
    const findings = result.findings.map((each) =>
      each.server === undefined ? each : { ...each, server: keys.get(each.server) ?? each.server },
    );
    return { ...result, findings, settings, isLocked: Boolean(lockfile) };
  };
  return (inventory) => Promise.all(plans.map((plan) => judge(plan, inventory)));
}
