import type { Finding, Tool } from "@mcp-rollcall/core";
import { factsOf } from "../../hosts/facts.js";
import { addToGroup } from "../../groups.js";
import { valueAt } from "../../syntax/syntax.js";
import type { HostConfig, HostServer } from "../host-config.js";
import type { ToolFacts, ToolIdentity } from "./facts.js";
import { listsAsRead } from "./filters.js";

export interface ListedServer {
  tools: Tool[];
  serverInfo?: { name?: string; title?: string };
}

export interface OfferedTool {
  /** The definition as the model gets it, but for its name. */
  tool: Tool;
  /** `null` where the host's naming is not known. */
  modelName: string | null;
}

export interface ToolOffer {
  offered: OfferedTool[];
  /** The tools that the server lists and the model does not get, on purpose or not. */
  withheld: string[];
  findings: Finding[];
}

/** A tool on its way to the model. */
interface Candidate extends OfferedTool {
  server: HostServer;
  identity: ToolIdentity;
}

interface Scope {
  config: HostConfig;
  facts: ToolFacts;
  report: (server: HostServer, finding: Finding, word?: string) => void;
}

function passingFilters(server: HostServer, { tools }: ListedServer, { config, facts, report }: Scope): Tool[] {
  const isFromHostFile = Object.keys(server.raw).length > 0;
  const filter = isFromHostFile && facts.filters ? facts.filters.value : listsAsRead;
  const { passes, findings } = filter({ config, server, names: tools.map(({ name }) => name) });
  for (const { word, ...finding } of findings) report(server, finding, word ?? finding.tool);
  return tools.filter(({ name }) => passes(name));
}

function isHiddenAsAppTool({ server, tool }: Candidate, { config, facts, report }: Scope): boolean {
  const visibility = valueAt(tool, ["_meta", "ui", "visibility"]);
  if (!facts.hidesAppTools?.value || !Array.isArray(visibility) || visibility.includes("model")) return false;
  report(server, {
    rule: "host-hides-tool",
    severity: "warning",
    message: `${config.name} hides ${tool.name} from the model, since its _meta.ui.visibility keeps it for apps only`,
    tool: tool.name,
    path: "/_meta/ui/visibility",
    hint: 'If the model should call it, the server must add "model" to that list.',
  });
  return true;
}

/** Where the limit is known only roughly, the tool gets a warning and stays. */
function isDroppedForLength({ server, tool }: Candidate, { config, facts: { nameLimit }, report }: Scope): boolean {
  const length = server.name.length + tool.name.length;
  if (!nameLimit || length <= nameLimit.value) return false;
  const { value, isApproximate = false } = nameLimit;
  const outcome = isApproximate ? `may drop ${tool.name}` : `drops ${tool.name}`;
  report(server, {
    rule: "host-hides-tool",
    severity: isApproximate ? "warning" : "error",
    message: `${config.name} ${outcome}: the names of server and tool have ${length} characters, which is over ${value}`,
    tool: tool.name,
    hint: "Give the server a shorter name in the config.",
  });
  return !isApproximate;
}

function describeClash({ server, tool, modelName }: Candidate, last: Candidate, { config, facts }: Scope): Finding {
  const about = { rule: "host-name-clash", tool: tool.name };
  const isSameServer = server === last.server;
  const kept = isSameServer ? "the later one" : "one of them";
  const unknown = "what it then does is not known";
  if (isSameServer && tool.name === last.tool.name) {
    const message = `${config.name} gets two tools named ${tool.name}, and ${facts.clashes ? "keeps one" : unknown}`;
    return { ...about, severity: "warning", message, hint: "Ask the server's author to list it once." };
  }
  const other = isSameServer ? last.tool.name : `${last.tool.name} of ${last.server.name}`;
  const outcome = facts.clashes ? `keeps only ${kept}` : unknown;
  return {
    ...about,
    severity: facts.clashes ? "error" : "warning",
    message: `${config.name} gives both ${tool.name} and ${other} the name ${modelName}, and ${outcome}`,
    hint: isSameServer
      ? "Ask the server's author to rename one. If the name was cut, a shorter server name may do."
      : "Rename one of the two servers in the config.",
  };
}

/** Where it is not known which tool the host keeps, all get a warning and stay. */
function withoutClashes(candidates: Candidate[], scope: Scope): Candidate[] {
  const { facts, report } = scope;
  const byName = new Map<string, Candidate[]>();
  for (const each of candidates) if (each.modelName !== null) addToGroup(byName, each.modelName, each);
  const lost = new Set<Candidate>();
  for (const group of byName.values()) {
    const last = group.pop();
    if (!last) continue;
    for (const candidate of group) {
      if (facts.clashes) lost.add(candidate);
      report(candidate.server, describeClash(candidate, last, scope));
    }
  }
  return candidates.filter((each) => !lost.has(each));
}

function withDescriptionCut({ server, tool }: Candidate, { config, facts, report }: Scope): Tool {
  const limit = facts.descriptionLimit?.value ?? Infinity;
  const { description } = tool;
  if (typeof description !== "string" || description.length <= limit) return tool;
  report(server, {
    rule: "host-cuts-description",
    severity: "warning",
    message: `${config.name} cuts the description of ${tool.name} from ${description.length} characters to about ${limit}`,
    tool: tool.name,
    path: "/description",
    hint: "Ask the server's author to shorten it, or to put what matters first.",
  });
  return { ...tool, description: description.slice(0, limit) };
}

function candidatesOf(server: HostServer, listing: ListedServer, scope: Scope): Candidate[] {
  const serverTitle = listing.serverInfo?.title || listing.serverInfo?.name;
  return passingFilters(server, listing, scope).map((tool) => ({
    server,
    tool,
    identity: { server: server.name, tool: tool.name, serverTitle },
    modelName: null,
  }));
}

/** What a host gives its model of the tools that its servers list, by server. Pure. */
export function offerTools(config: HostConfig, listed: ReadonlyMap<string, ListedServer>): Map<string, ToolOffer> {
  const offers = new Map<string, ToolOffer>();
  for (const name of listed.keys()) offers.set(name, { offered: [], withheld: [], findings: [] });
  const facts = factsOf(config.host)?.tools ?? {};
  const report: Scope["report"] = (server, finding, word) =>
    offers.get(server.name)?.findings.push({ ...finding, server: server.name, ...server.locate(word) });
  const scope = { config, facts, report };

  const candidates = config.servers.flatMap((server) => {
    const listing = listed.get(server.name);
    return listing ? candidatesOf(server, listing, scope) : [];
  });
  const identities = candidates.map(({ identity }) => identity);
  const nameOf = facts.names?.value(identities, config);
  const visible = candidates
    .filter((each) => !isHiddenAsAppTool(each, scope) && !isDroppedForLength(each, scope))
    .map((each) => ({ ...each, modelName: nameOf?.(each.identity) ?? null }));
  for (const each of withoutClashes(visible, scope)) {
    offers.get(each.server.name)?.offered.push({ tool: withDescriptionCut(each, scope), modelName: each.modelName });
  }

  for (const server of config.servers) {
    const offer = offers.get(server.name);
    if (!offer) continue;
    const kept = new Set(offer.offered.map(({ tool }) => tool.name));
    offer.withheld = (listed.get(server.name)?.tools ?? []).map(({ name }) => name).filter((name) => !kept.has(name));
    const deferral = kept.size > 0 ? facts.deferral?.value(server) : undefined;
    if (deferral) report(server, { rule: "host-defers-tools", severity: "info", ...deferral });
  }
  return offers;
}
