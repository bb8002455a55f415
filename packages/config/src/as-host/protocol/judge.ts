import type { ServerEntry, Tool } from "@mcp-rollcall/core";
import { type Exchange, isRecord, MODERN_REVISIONS, messageOf } from "@mcp-rollcall/core/internal";
import { factsOf } from "../../hosts/facts.js";
import { refusedTransport } from "./client.js";
import { Hearing, type ProtocolVerdict, type Replies, resultOf } from "./hearing.js";
import { pagesRead, reportUnread } from "./paging.js";
import { convertibleTools, judgeHandshake, judgeOtherLists, judgePages } from "./rejections.js";
import { judgeStdout } from "./stdout.js";

const [MODERN] = MODERN_REVISIONS;

function judgeEra(hearing: Hearing): void {
  const { host, facts, seen } = hearing;
  const { protocolVersion, error } = seen.result.server;
  const refusal = seen.handshakes.find(({ method }) => method === "initialize")?.reply?.error;
  const askedForModern = seen.handshakes.some(({ method }) => method === "server/discover");
  const fail = (message: string, hint: string): void => hearing.fail(facts.eras, { rule: "host-era", message, hint });
  const hint = "Use a release of the server that also answers initialize.";

  if (protocolVersion === MODERN) {
    const message = `The server speaks only revision ${MODERN}, and whether ${host} does is not known`;
    if (refusal && (!facts.eras || facts.eras.isApproximate)) hearing.note("info", { rule: "host-era", message, hint });
  } else if (refusal && !askedForModern && error && JSON.stringify(refusal).includes(MODERN)) {
    fail(`The server speaks only revision ${MODERN}, which ${host} does not speak to it`, hint);
  } else if (refusal && !error && isRecord(facts.replies?.value)) {
    fail(
      `The server refuses the revision that ${host} asks for (${messageOf(refusal)}), and ${host} tries no other`,
      "The server must answer initialize with its own version, and not with an error.",
    );
  }
}

/** Whether the host asks for tools at all. */
function asksForTools(hearing: Hearing, handshake: Exchange): boolean {
  const { host, facts, seen } = hearing;
  const { capabilities } = resultOf(handshake);
  const needs = facts.needsToolsCapability?.value;
  if ((isRecord(capabilities) && capabilities.tools) || needs === false) return true;
  if (seen.pages.some(({ tools }) => tools.length > 0)) {
    const consequence = needs ? `so ${host} never asks for its tools` : `and whether ${host} asks anyway is not known`;
    hearing.note(needs ? "error" : "info", {
      rule: "host-capability",
      message: `The server does not declare the tools capability, ${consequence}`,
      hint: 'The server must put "tools": {} in the capabilities of its handshake.',
    });
  }
  return !needs;
}

/** The tools that the host's client ends up with. Gives nothing if it fails. */
function toolsHeard(hearing: Hearing): Tool[] | undefined {
  const { handshakes, pages, result } = hearing.seen;
  const handshake = handshakes.at(-1);
  if (!handshake || result.server.protocolVersion === undefined) return undefined;
  judgeHandshake(hearing, handshake);
  judgeStdout(hearing);
  judgeOtherLists(hearing);
  if (!asksForTools(hearing, handshake)) return [];

  const read = pagesRead(hearing);
  const answered = read.filter(({ reply }) => (reply ? !reply.error : result.status === "connected"));
  judgePages(hearing, answered);
  // Our listing may have failed on a page that the host never asks for.
  const stopsInTime = answered.length > 0 && hearing.facts.pages?.value.follows === false && pages.length > 1;
  if (hearing.failure || (result.status !== "connected" && !stopsInTime)) return undefined;
  if (read.length === pages.length || !hearing.facts.pages) return convertibleTools(hearing, result.tools ?? []);

  const tools = read.flatMap((page) => page.tools);
  const names = new Set(tools.map(({ name }) => name));
  const unread = pages.flatMap((page) => page.tools.map(({ name }) => name)).filter((name) => !names.has(name));
  reportUnread(hearing, [...new Set(unread)]);
  return convertibleTools(hearing, tools);
}

/** What the host's client makes of the replies that a server gave to a client like it. It starts nothing. */
export function judgeReplies(host: string, seen: Replies, entry: Pick<ServerEntry, "type"> = {}): ProtocolVerdict {
  const facts = factsOf(host);
  const hearing = new Hearing(facts?.dialect.name ?? host, facts?.protocol ?? {}, seen);
  const { transport = entry.type, error } = seen.result.server;
  // Our client falls back from one kind of HTTP to the other, so the entry's type is not always what connected.
  const refusal = refusedTransport(host, { type: transport });
  if (refusal) hearing.fail(hearing.facts.transports, refusal);
  judgeEra(hearing);

  const tools = hearing.failure ? undefined : toolsHeard(hearing);
  const { failure, findings } = hearing;
  if (tools && !failure) return { status: "connected", tools, findings };
  const causes = findings.filter(({ severity }) => severity !== "info");
  return { status: "failed", tools: [], reason: failure ?? error?.message, findings: causes };
}
