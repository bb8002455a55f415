// Puts one host's part of the report together.
import { estimateTokens } from "@mcp-rollcall/audit";
import {
  applyToolFilter,
  entryBehindProxy,
  type HostConfig,
  type HostServer,
  knowledgeOf,
  maskerOf,
  offerTools,
} from "@mcp-rollcall/config";
import type { Finding, Greeting, Tool } from "@mcp-rollcall/core";
import type { HostExamination, OfferedTool, ServerExamination } from "./report.js";
import type { Verdict } from "./verdict.js";

/** A verdict on a server that its host tries to start. */
export interface Judged extends Verdict {
  serverInfo?: Greeting["serverInfo"];
}

const sum = (items: { tokens: number }[]): number => items.reduce((total, { tokens }) => total + tokens, 0);

/** A tool is counted under the name that the model sees. */
async function withTokens(offered: { tool: Tool; modelName: string | null }[]): Promise<OfferedTool[]> {
  if (offered.length === 0) return [];
  const definitions = offered.map(({ tool, modelName }) => ({ ...tool, name: modelName ?? tool.name }));
  const { servers } = await estimateTokens({ tools: { offered: definitions } });
  const costs = new Map(servers.offered?.tools.map(({ name, tokens }) => [name, tokens]));
  return offered.map(({ tool: { name }, modelName }) => ({
    name,
    modelName,
    tokens: costs.get(modelName ?? name) ?? 0,
  }));
}

function notStarted({ state, reason }: HostServer): ServerExamination {
  return { status: state === "off" ? "disabled" : "failed", offered: [], withheld: [], tokens: 0, reason };
}

/** A finding may quote the entry as it is written. */
function masked(finding: Finding, { entry }: HostServer): Finding {
  const mask = maskerOf(entry);
  return { ...finding, message: mask(finding.message), ...(finding.hint && { hint: mask(finding.hint) }) };
}

/** A host's list may name a tool that the server has, and that the entry's proxy leaves out on purpose. */
function isExplainedByProxy({ rule, tool }: Finding, { entry }: HostServer): boolean {
  if (!rule.startsWith("stale-") || tool === undefined) return false;
  const { wrapperLists } = entryBehindProxy(entry);
  return applyToolFilter([{ name: tool }], { wrapperLists }).length === 0;
}

/** A server that is on and has no verdict got no yes, and is left out. */
export async function examineHost(
  config: HostConfig,
  verdicts: ReadonlyMap<HostServer, Judged>,
): Promise<{ host: HostExamination; findings: Finding[] }> {
  const connected = config.servers.flatMap((server) => {
    const verdict = verdicts.get(server);
    return verdict?.status === "connected" ? [[server.name, verdict] as const] : [];
  });
  const offers = offerTools(config, new Map(connected));
  const findings = [...config.findings];
  const servers = new Map<string, ServerExamination>();

  for (const server of config.servers) {
    const verdict = verdicts.get(server);
    if (server.state !== "on") servers.set(server.name, notStarted(server));
    if (!verdict) continue;
    const offer = offers.get(server.name);
    const offered = await withTokens(offer?.offered ?? []);
    const offeredNames = new Set(offered.map(({ name }) => name));
    const withheld = verdict.known.filter((name) => !offeredNames.has(name));
    const { status, error, isUncertain } = verdict;
    const reason = verdict.reason && maskerOf(server.entry)(verdict.reason);
    servers.set(server.name, { status, offered, withheld, tokens: sum(offered), reason, error, isUncertain });
    for (const finding of [...verdict.findings, ...(offer?.findings ?? [])]) {
      if (isExplainedByProxy(finding, server)) continue;
      findings.push({
        server: server.name,
        ...(finding.file === undefined && server.locate()),
        ...masked(finding, server),
      });
    }
  }

  const notKnown = knowledgeOf(config.host).topics.filter(({ claims }) => claims.length === 0);
  const host = {
    name: config.name,
    files: config.files,
    servers: Object.fromEntries(servers),
    tokens: sum([...servers.values()]),
    notKnown: notKnown.map(({ topic }) => topic),
  };
  return { host, findings: findings.map((finding) => ({ ...finding, host: config.host })) };
}
