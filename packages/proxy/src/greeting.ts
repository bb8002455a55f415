// The two halves of a handshake: what the host says of itself, and what it is told of the server.
import type { Greeting, JsonObject } from "@mcp-rollcall/core";
import {
  isLegacy,
  isRecord,
  LEGACY_REVISIONS,
  MODERN_REVISIONS,
  TASKS_EXTENSION,
  textOf,
} from "@mcp-rollcall/core/internal";
import { mendedHandshake } from "./mending.js";
import { META, metaOf, NOT_CACHEABLE, recordOf, type Request, without } from "./messages.js";

/** What the host's first request says of it. */
export interface Hello {
  isModern: boolean;
  /** The legacy revision that it asks for, if that is a known one. */
  revision: string | undefined;
  capabilities: JsonObject;
  clientInfo: JsonObject | undefined;
}

export function helloOf(request: Request): Hello {
  const meta = metaOf(request);
  const isModern = request.method !== "initialize" && (request.method === "server/discover" || META.version in meta);
  const { protocolVersion, capabilities, clientInfo } = request.method === "initialize" ? recordOf(request.params) : {};
  const info = isModern ? meta[META.clientInfo] : clientInfo;
  return {
    isModern,
    revision: isLegacy(protocolVersion) ? (protocolVersion as string) : undefined,
    capabilities: recordOf(isModern ? meta[META.capabilities] : capabilities),
    clientInfo: isRecord(info) ? info : undefined,
  };
}

export interface ServerGreeting {
  /** The server's own result of `initialize` or `server/discover`. */
  sent: JsonObject;
  greeting: Greeting;
  isModern: boolean;
  /** For a server that gives itself no name. */
  name: string;
  /** Those that may pass. */
  instructions: string | undefined;
  /** The tools then change with the lockfile, too. */
  hasLock: boolean;
}

/** Some hosts ask for tools only if they are declared. The two eras' tasks are not the same, so they do not cross. */
function capabilitiesOf({ sent, isModern, hasLock }: ServerGreeting, isHostModern: boolean): JsonObject {
  // Strict clients want an object where some servers say `true`.
  const declared = Object.fromEntries(
    Object.entries(recordOf(sent.capabilities)).map(([name, value]) => [name, value === true ? {} : value]),
  );
  const capabilities: JsonObject = {
    ...declared,
    // Some servers put their tools' definitions here, where no lockfile has judged them.
    tools: hasLock ? { listChanged: true } : recordOf(declared.tools),
  };
  if (isModern === isHostModern) return capabilities;
  if (isRecord(declared.extensions)) capabilities.extensions = without(declared.extensions, TASKS_EXTENSION);
  return without(capabilities, "tasks");
}

/** The server's greeting as a result of `initialize` that strict clients take. */
function handshakeOf(server: ServerGreeting, protocolVersion: string, isHostModern: boolean): JsonObject {
  const { sent, greeting, isModern, name, instructions } = server;
  const info = recordOf(isModern ? (recordOf(sent._meta)[META.serverInfo] ?? sent.serverInfo) : sent.serverInfo);
  const text = (key: string): string => textOf(info[key]) || textOf(greeting.serverInfo?.[key as "name" | "version"]);
  return mendedHandshake({
    ...(!isModern && without(sent, "instructions")),
    protocolVersion,
    capabilities: capabilitiesOf(server, isHostModern),
    serverInfo: { ...info, name: text("name") || name, version: text("version") || "unknown" },
    ...(instructions !== undefined && { instructions }),
  });
}

export function initializeResult(server: ServerGreeting, { revision = LEGACY_REVISIONS[0] }: Hello): JsonObject {
  const spoken = server.greeting.protocolVersion;
  // A host knows no revision after the one that it asked for.
  return handshakeOf(server, isLegacy(spoken) && spoken <= revision ? spoken : revision, false);
}

export function discoverResult(server: ServerGreeting): JsonObject {
  const { capabilities, serverInfo, instructions } = handshakeOf(server, MODERN_REVISIONS[0], true);
  const own = server.isModern ? without(server.sent, "instructions") : {};
  return {
    resultType: "complete",
    ...NOT_CACHEABLE,
    ...own,
    ...(server.hasLock && NOT_CACHEABLE),
    supportedVersions: MODERN_REVISIONS,
    capabilities,
    instructions,
    _meta: { ...recordOf(own._meta), [META.serverInfo]: serverInfo },
  };
}
