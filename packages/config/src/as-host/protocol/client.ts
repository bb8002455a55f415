import type { IncludeName, JsonObject, Opening, ServerEntry } from "@mcp-rollcall/core";
import { factsOf } from "../../hosts/facts.js";
import { type FindingWithRemedy, REMEDY } from "../fixes/remedy.js";
import type { HostLaunch } from "../start/launch.js";
import type { HostTransport } from "./facts.js";

/** What a server can tell of a host's client. It is plain JSON, and equal for hosts that speak alike. */
export interface HostClient {
  protocol: "legacy" | "modern" | "auto";
  opening: Opening;
  capabilities: JsonObject;
  /** The lists, besides the tools, that its tools depend on. */
  include?: readonly IncludeName[];
}

/** Where the host's ways are not known, the client speaks every revision and declares nothing. */
export function clientOf(host: string, { entry, hostEnv }: HostLaunch): HostClient {
  const facts = factsOf(host)?.protocol;
  const { eras = "both", overStdio, ...opening } = facts?.eras?.value ?? {};
  const spoken = entry.command && overStdio ? overStdio(hostEnv) : eras;
  return {
    protocol: spoken === "legacy" ? "legacy" : "auto",
    opening,
    capabilities: facts?.capabilities?.value ?? {},
    include: facts?.otherLists?.value,
  };
}

const TRANSPORT_NAMES: Record<HostTransport, string> = {
  stdio: "stdio",
  http: "Streamable HTTP",
  sse: "HTTP+SSE",
  ws: "WebSocket",
};

const isKnownTransport = (type: string): type is HostTransport => Object.hasOwn(TRANSPORT_NAMES, type);

/** Gives a finding if the host is known not to speak the entry's transport. */
export function refusedTransport(host: string, { type }: Pick<ServerEntry, "type">): FindingWithRemedy | undefined {
  const facts = factsOf(host);
  const spoken = facts?.protocol.transports?.value;
  if (!facts || !spoken || type === undefined) return undefined;
  if (!isKnownTransport(type) || spoken.includes(type)) return undefined;
  const names = spoken.map((each) => TRANSPORT_NAMES[each]).join(", ");
  const bridge = "a local command that bridges stdio to this address";
  return {
    rule: "host-transport",
    severity: "error",
    message: `${facts.dialect.name} cannot use the ${TRANSPORT_NAMES[type]} transport from its config, only ${names}`,
    hint: spoken.includes("http") ? `Use the server's Streamable HTTP address, or ${bridge}.` : `Use ${bridge}.`,
    [REMEDY]: { kind: "wrap" },
  };
}
