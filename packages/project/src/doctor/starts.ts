// Starts each server as its hosts would, and finds the cause where it does worse than from the shell.
import { clientOf, differencesOf } from "@mcp-rollcall/config";
import type { ServerEntry } from "@mcp-rollcall/core";
import { concurrencyOf, schedule } from "@mcp-rollcall/core/internal";
import type { ProjectOptions } from "../opening/open.js";
import type { Candidate } from "./consent.js";
import { type Cause, Experiments, type Start } from "./experiment.js";
import { type Probe, probe } from "./probe.js";

/** Some hosts wait for minutes, or for ever. A report should not, unless the entry asks for it. */
const PATIENCE_MS = 30_000;
/** These fields of an entry have no bearing on how its server starts. */
const ABOUT_THE_ENTRY = new Set(["source", "allow", "deny", "autoApprove", "enabled", "description", "tools"]);

export interface StartOptions extends ProjectOptions {
  /** Start each server once only, and look for no cause by experiment. */
  quick?: boolean;
  /** Also compare servers that look healthy with a start from the shell. */
  thorough?: boolean;
  /** Called whenever a server is done, with the names of those that are not. */
  onProgress?: (awaited: string[], total: number) => void;
}

export interface Outcome extends Candidate {
  probe: Probe;
  /** How long it was given, in milliseconds. */
  timeout: number;
  cause?: Cause;
}

const sortedPairs = (record: object = {}): [string, unknown][] =>
  Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));

/** Equal for entries that reach the same server with the same settings. */
export function identityOf({ command, env, url, headers }: ServerEntry): string {
  return JSON.stringify([command, sortedPairs(env), url, sortedPairs(headers)]);
}

function timeoutOf({ server, launch }: Candidate, { forceTimeout, timeout = PATIENCE_MS }: StartOptions): number {
  if (forceTimeout !== undefined) return forceTimeout;
  return Math.min(launch.timeout ?? Infinity, Math.max(timeout, server.entry.timeout ?? 0));
}

/** Equal for hosts that would start a server alike. */
function startKeyOf({ config, server, launch }: Candidate, timeout: number): string {
  const fields = sortedPairs(launch.entry).filter(([key]) => !ABOUT_THE_ENTRY.has(key));
  // A remote server inherits nothing, and each name at its URL can have a login of its own.
  const surroundings = launch.entry.url === undefined ? sortedPairs(launch.inherited) : server.name;
  return JSON.stringify([fields, surroundings, clientOf(config.host, launch), timeout]);
}

/** Each trial takes one process: it opens with `initialize`, and keeps to the era once that is known. */
function trialsOf({ config, server, timeout }: Outcome, options: StartOptions): Start {
  return async (launch, known) => {
    const client = clientOf(config.host, launch);
    const direct = {
      ...client,
      protocol: known?.protocol ?? client.protocol,
      opening: { ...client.opening, discoverFirstMs: undefined },
    };
    const limit = Math.min(known?.timeout ?? timeout, timeout);
    return (await probe(server.name, launch, direct, { ...options, timeout: limit })).result;
  };
}

/** Whether another host got more tools from it, or its allowlist names one that it did not list. */
function seemsShort({ probe: { result }, server }: Outcome, all: Outcome[]): boolean {
  const names = new Set(result.tools?.map(({ name }) => name));
  if (all.some(({ probe: other }) => (other.result.tools?.length ?? 0) > names.size)) return true;
  return (server.entry.allow ?? []).some((name) => !name.includes("*") && !names.has(name));
}

/** One after the other, since two copies of a server may need the same port or lock. */
async function startForEachHost(candidates: Candidate[], options: StartOptions): Promise<Outcome[]> {
  const probes = new Map<string, Probe>();
  const outcomes: Outcome[] = [];
  for (const candidate of candidates) {
    const { config, server, launch } = candidate;
    const timeout = timeoutOf(candidate, options);
    const key = startKeyOf(candidate, timeout);
    const taken =
      probes.get(key) ?? (await probe(server.name, launch, clientOf(config.host, launch), { ...options, timeout }));
    probes.set(key, taken);
    outcomes.push({ ...candidate, probe: taken, timeout });
  }
  if (options.quick) return outcomes;

  const experiments = new Experiments();
  for (const outcome of outcomes) {
    const { server, launch } = outcome;
    const { result, output, handshakes } = outcome.probe;
    const subject = {
      names: [server.name, result.server.serverInfo?.name ?? ""],
      launch,
      differences: differencesOf(server, launch, options),
      result,
      output,
      wasRestarted: result.status === "failed" && handshakes.length > 1,
      seemsShort: seemsShort(outcome, outcomes),
    };
    outcome.cause = await experiments.findCause(subject, trialsOf(outcome, options), options.thorough === true);
  }
  return outcomes;
}

/** Different servers start side by side. Nothing still runs when it settles. */
export async function startAll(candidates: Candidate[], options: StartOptions): Promise<Outcome[]> {
  const { signal = new AbortController().signal, onProgress } = options;
  const groups = new Map<string, { entry: ServerEntry; name: string; members: Candidate[] }>();
  for (const candidate of candidates) {
    const { entry } = candidate.launch;
    const group = groups.get(identityOf(entry)) ?? { entry, name: candidate.server.name, members: [] };
    group.members.push(candidate);
    groups.set(identityOf(entry), group);
  }

  const awaited = new Set(groups.values());
  const report = (): void =>
    onProgress?.(
      [...awaited].map(({ name }) => name),
      groups.size,
    );
  const outcomes: Outcome[] = [];
  const errors: unknown[] = [];
  report();
  await schedule(groups.values(), concurrencyOf(options.concurrency), signal, async (group) => {
    try {
      outcomes.push(...(await startForEachHost(group.members, options)));
      awaited.delete(group);
      report();
    } catch (error) {
      errors.push(error);
    }
  });
  signal.throwIfAborted();
  if (errors.length > 0) throw errors[0];
  return outcomes;
}
