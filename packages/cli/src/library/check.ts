import { isDeepStrictEqual } from "node:util";
import * as audit from "@mcp-rollcall/audit";
import { applyToolFilter, type Config, findingsOf, findStaleNames, readConfig } from "@mcp-rollcall/config";
import type { Finding, Inventory, JsonObject, ServerEntries } from "@mcp-rollcall/core";
import { declaredCapabilities } from "@mcp-rollcall/core/internal";
import { listMcpTools, type ListOptions } from "./list.js";
import { adoptCapabilities, lockfileBeside, readLockfile } from "./lock.js";

export interface CheckOptions {
  profiles?: readonly audit.ProfileName[];
  rules?: audit.RuleLevels;
  /** A budget for the tools that pass the allowlists. */
  maxTokens?: number;
  /** Estimate tokens although there is no budget. */
  tokens?: boolean;
}

export interface InventoryCheckOptions extends CheckOptions, Pick<ListOptions, "inputs" | "clientCapabilities"> {
  /** What the inventory was taken from. It supplies the tool lists, its own findings, and the places. */
  config?: Config;
  lockfile?: audit.Lockfile;
  /** The inventory covers only some of the config's servers. */
  isPartial?: boolean;
}

export interface CheckResult {
  findings: Finding[];
  status: Inventory["status"];
  tokens?: audit.TokenEstimate;
}

/** Guesses that a real connection has settled, one way or the other. */
const SETTLED_BY_CONNECTING = new Set(["command-not-found", "missing-folder", "unset-variable", "unknown-type"]);

export const visibleIn =
  (entries: ServerEntries): audit.Visible =>
  (server, tools) =>
    applyToolFilter(tools, Object.hasOwn(entries, server) ? entries[server] : {});

export function failuresOf({ status, servers }: Inventory): Finding[] {
  return Object.keys(status)
    .filter((server) => status[server] === "failed")
    .map((server) => {
      const { message = "The server failed", code = "no cause given", output, hint } = servers[server]?.error ?? {};
      const lastWords = output ? ` Its last output:\n${String(output).split("\n").slice(-8).join("\n")}` : "";
      return {
        rule: "server-failed",
        severity: "error",
        message: `${message} (${code}).${lastWords}`,
        server,
        ...(hint && { hint: String(hint) }),
      };
    });
}

function warningsOf({ servers }: Inventory): Finding[] {
  return Object.entries(servers).flatMap(([server, { warnings }]) =>
    warnings.map(({ code, message }): Finding => ({
      rule: "server-warning",
      severity: "warning",
      message: `${message} (${code})`,
      server,
    })),
  );
}

function findingsOfConfig(config: Config, { status }: Inventory, { inputs }: InventoryCheckOptions): Finding[] {
  return findingsOf(config, { inputs }).filter(({ rule, severity, server }) => {
    if (SETTLED_BY_CONNECTING.has(rule) || (!config.file && rule === "secret-in-file")) return false;
    // An entry's error comes back as its server's failure.
    return server === undefined || (Object.hasOwn(status, server) && severity !== "error");
  });
}

function driftOf(
  lockfile: audit.Lockfile,
  inventory: Inventory,
  { isPartial, clientCapabilities }: InventoryCheckOptions,
): Finding[] {
  const declared = clientCapabilities && declaredCapabilities(clientCapabilities);
  const mismatches = Object.entries(lockfile.servers).flatMap(([server, locked]): Finding | [] => {
    if (!declared || !Object.hasOwn(inventory.tools, server) || isDeepStrictEqual(locked.clientCapabilities, declared))
      return [];
    const names = (capabilities: JsonObject): string => Object.keys(capabilities).join(", ") || "none";
    const message = `It was locked with the client capabilities ${names(locked.clientCapabilities)}, and listed with ${names(declared)}`;
    return {
      rule: "capabilities-differ",
      severity: "warning",
      message,
      server,
      hint: "Use the same --client-capabilities for both.",
    };
  });
  return [...mismatches, ...audit.diffInventories(lockfile, inventory, { isPartial })];
}

/** Every finding about an inventory that has been taken. It starts nothing. */
export async function checkInventory(inventory: Inventory, options: InventoryCheckOptions = {}): Promise<CheckResult> {
  const { config, lockfile, profiles, maxTokens } = options;
  const visible = visibleIn(config?.servers ?? {});
  const tokens = options.tokens || maxTokens !== undefined ? await audit.estimateTokens(inventory, visible) : undefined;
  const live = [
    ...failuresOf(inventory),
    ...findStaleNames(config?.servers ?? {}, inventory),
    ...(lockfile ? driftOf(lockfile, inventory, options) : []),
    ...audit.lintInventory(inventory, { profiles, visible }),
    ...warningsOf(inventory),
    ...(tokens && maxTokens !== undefined ? audit.checkBudget(tokens, maxTokens) : []),
  ];
  const placed = live.map((finding) => {
    const { server, rule, tool } = finding;
    const place =
      server === undefined ? undefined : config?.locate(server, rule.startsWith("stale-") ? tool : undefined);
    return { ...finding, ...(config?.file && { file: config.file }), ...place };
  });
  const findings = audit.applyRuleLevels(
    [...(config ? findingsOfConfig(config, inventory, options) : []), ...placed],
    options.rules,
  );
  return { findings, status: inventory.status, ...(tokens && { tokens }) };
}

/** Lists a config and checks it. `lockfile` is a path; by default the one beside the config, if it is there. */
export async function checkMcpConfig(
  input: string | object,
  options: ListOptions & CheckOptions & { lockfile?: string } = {},
): Promise<CheckResult> {
  const config = readConfig(input, options);
  const path = options.lockfile ?? lockfileBeside(config.file);
  const lockfile = path === undefined ? undefined : readLockfile(path, { isRequired: options.lockfile !== undefined });
  adoptCapabilities(config.servers, lockfile);
  return checkInventory(await listMcpTools(config.servers, options), { ...options, config, lockfile });
}
