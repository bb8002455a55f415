import { applyRuleLevels, hasFailed } from "@mcp-rollcall/audit";
import type { HostConfig, HostServer } from "@mcp-rollcall/config";
import type { Finding } from "@mcp-rollcall/core";
import { type Settings, settingsFor, type SettingsOptions } from "../checking/settings.js";
import { isHostTarget, loadState } from "../opening/open.js";
import type { Target } from "../opening/targets.js";
import { contextOf } from "../options.js";
import type { ProjectState } from "../state.js";
import { askConsent, type Candidate } from "./consent.js";
import { findDuplicates } from "./duplicates.js";
import { examineHost, type Judged } from "./examine-host.js";
import { withFixes } from "./fixes.js";
import { findHosts, type Hosts, hostsOfNamed, hostsOfProject, pickFromHosts } from "./hosts.js";
import type { DoctorReport } from "./report.js";
import { startAll, type StartOptions } from "./starts.js";
import { refusalOf, verdictOf } from "./verdict.js";

export type DoctorOptions = StartOptions & Pick<SettingsOptions, "settings" | "rules" | "failOn">;

/** What is plain without a start counts only as far as the start does not say it better. */
function withLaunchFindings({ launch }: Candidate, verdict: Judged): Judged {
  const explained = new Set(verdict.findings.map(({ rule }) => rule));
  const isRepeat = ({ rule }: Finding): boolean =>
    (rule === "foreign-variable" && explained.has("host-reference")) ||
    (rule === "host-drops-variable" && explained.has("host-variable"));
  return { ...verdict, findings: [...verdict.findings, ...launch.findings.filter((each) => !isRepeat(each))] };
}

async function judgeAll(candidates: Candidate[], options: DoctorOptions): Promise<Map<HostServer, Judged>> {
  const verdicts = new Map<HostServer, Judged>();
  for (const candidate of candidates) {
    const refusal = refusalOf(candidate);
    if (refusal) verdicts.set(candidate.server, withLaunchFindings(candidate, refusal));
  }
  const startable = candidates.filter(({ server }) => !verdicts.has(server));
  for (const outcome of await startAll(startable, options)) {
    const { serverInfo } = outcome.probe.result.server;
    verdicts.set(outcome.server, withLaunchFindings(outcome, { ...verdictOf(outcome, options), serverInfo }));
  }
  return verdicts;
}

function leftOut(configs: HostConfig[], declined: ReadonlyMap<HostServer, string>): Finding[] {
  return configs.flatMap(({ host, servers }) =>
    servers
      .filter((server) => declined.has(server))
      .map((server): Finding => {
        const message = "It was not started, since this file of the project has a say in it and got no yes";
        return {
          rule: "not-examined",
          severity: "warning",
          message,
          host,
          server: server.name,
          file: declined.get(server),
        };
      }),
  );
}

async function examine(hosts: Hosts, settings: Settings, given: DoctorOptions): Promise<DoctorReport> {
  const { isComparison } = hosts;
  const configs = pickFromHosts(hosts.configs, given.servers);
  const { candidates, declined, inputs } = await askConsent(configs, given);
  const verdicts = await judgeAll(candidates, { ...given, inputs });
  const parts = await Promise.all(
    configs.map(async (config) => ({ id: config.host, ...(await examineHost(config, verdicts)) })),
  );

  const findings = applyRuleLevels(
    [
      ...parts.flatMap((part) => part.findings),
      ...leftOut(configs, declined),
      ...(isComparison ? [] : findDuplicates(candidates)),
    ],
    settings.rules,
  );
  const isIncomplete = declined.size > 0;
  const report = {
    hosts: Object.fromEntries(parts.map(({ id, host }) => [id, host])),
    findings,
    isComparison,
    isIncomplete,
    hasFailed: isIncomplete || hasFailed(findings, settings.failOn),
  };
  return withFixes(report, configs, given);
}

/** The settings are those beside the one config that was named, or else those of the current folder. */
export function doctorOfProject(state: ProjectState, options: DoctorOptions): Promise<DoctorReport> {
  const [only, other] = state.isFound ? [] : state.configs;
  const { hosts, onTrust, servers } = hostsOfProject(state, options);
  return examine(hosts, settingsFor(other ? undefined : only?.file, options), { ...options, onTrust, servers });
}

/**
 * Says what each host gives its model, and why not the rest. It takes what `openProject` takes. Unlike a project, it
 * also reports on a host whose files cannot be read. Nothing still runs when it settles.
 */
export async function doctor(target?: Target | readonly Target[], given: DoctorOptions = {}): Promise<DoctorReport> {
  if (isHostTarget(target)) return doctor(undefined, { ...given, host: target.host });
  const options = { ...given, ...contextOf(given) };
  if (target === undefined) return examine(findHosts(options), settingsFor(undefined, options), options);
  const state = await loadState(target, { ...given, servers: undefined, onInput: undefined });
  const [only, other] = state.configs;
  return examine(hostsOfNamed(state), settingsFor(other ? undefined : only?.file, options), options);
}
