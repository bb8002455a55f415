// What is known of each host, and what is not, for a report and for the manual.
import { factsOf, HOST_FACTS } from "../hosts/facts.js";
import { dialectOf } from "../hosts/index.js";
import type { Claim, Fact } from "./fact.js";
import { FILE_TOPICS, OPTIONAL_FILE_TOPICS } from "./files/facts.js";
import { OPTIONAL_PROTOCOL_TOPICS, PROTOCOL_TOPICS } from "./protocol/facts.js";
import { OPTIONAL_START_TOPICS, START_TOPICS } from "./start/facts.js";
import { OPTIONAL_TOOL_TOPICS, TOOL_TOPICS } from "./tools/facts.js";

export interface HostTopic {
  topic: string;
  /** Empty if the host's behaviour is not known. */
  claims: Claim[];
}

export interface HostKnowledge {
  /** The version, commit or date that the evidence is from. */
  checkedAgainst?: string;
  sources: string[];
  topics: HostTopic[];
}

/** The hosts of which more than the dialect is known. */
export const HOSTS_WITH_FACTS: readonly string[] = HOST_FACTS.map(({ dialect }) => dialect.id);

function topicsOf<Key extends string>(
  facts: Partial<Record<Key, Fact<unknown>>> | undefined,
  headings: Record<Key, string>,
  optional: readonly Key[],
): HostTopic[] {
  const keys = Object.keys(headings) as Key[];
  return keys
    .filter((key) => facts?.[key] !== undefined || !optional.includes(key))
    .map((key) => ({ topic: headings[key], claims: facts?.[key]?.claims ?? [] }));
}

/** What `doctor` takes a host to do, topic by topic, with the evidence. */
export function knowledgeOf(host: string): HostKnowledge {
  const facts = factsOf(host);
  return {
    checkedAgainst: facts?.checkedAgainst,
    sources: facts?.sources ?? [],
    topics: [
      ...topicsOf(facts?.files, FILE_TOPICS, OPTIONAL_FILE_TOPICS),
      ...topicsOf(facts?.start, START_TOPICS, OPTIONAL_START_TOPICS),
      ...topicsOf(facts?.protocol, PROTOCOL_TOPICS, OPTIONAL_PROTOCOL_TOPICS),
      ...topicsOf(facts?.tools, TOOL_TOPICS, OPTIONAL_TOOL_TOPICS),
    ],
  };
}

export function nameOfHost(host: string): string {
  return dialectOf(host)?.name ?? host;
}

/** A generic config, a manifest or a library's format describes servers that no agent has been given yet. */
export function isAgentHost(host: string): boolean {
  const dialect = dialectOf(host);
  return host !== "generic" && (dialect?.userFiles ?? dialect?.projectFiles) !== undefined;
}
