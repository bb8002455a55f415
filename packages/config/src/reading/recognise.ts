import { basename } from "node:path";
import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord, nearest } from "@mcp-rollcall/core/internal";
import { ConfigError } from "../error.js";
import type { Dialect, Manifest, ManifestSite } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import { dialectAt, dialectOf, DIALECTS, dialectShaped, HOSTS } from "../hosts/index.js";
import type { ConfigFinding, ConfigRuleId } from "../rules.js";
import { type ConfigDocument, EXAMPLE_HINT } from "../syntax/document.js";
import { type KeyPath, valueAt } from "../syntax/syntax.js";
import { type FileClues, looksLikeEntry } from "./evidence.js";
import { otherKindOf } from "./other-kinds.js";
import { findServers, type FoundServers, isParsed, wrappersOf } from "./wrappers.js";

export interface Recognition {
  dialect: Dialect;
  /** Only the file's shape points to this host. */
  isGuess: boolean;
  found: FoundServers;
  findings: ConfigFinding[];
}

/** The host that the caller names, or else the one that keeps its config at this absolute path. */
export function certainDialect(host: string | undefined, file: string | undefined): Dialect | undefined {
  if (host === undefined) return file === undefined ? undefined : dialectAt(file);
  const dialect = dialectOf(host);
  if (!dialect) throw new ConfigError(`There is no host named ${host}`, { hint: `Known hosts: ${HOSTS.join(", ")}.` });
  return dialect;
}

export function cluesOf(root: JsonObject, file: string, host: string | undefined): FileClues {
  return {
    isDeclared: host !== undefined || /mcp|servers|stdin/.test(basename(file).toLowerCase()),
    otherKind: otherKindOf(root, file),
  };
}

/** Settles whose dialect a config is in, and finds its servers. Without a `certain` host, a file's shape decides. */
export function recognise(
  site: ManifestSite,
  document: ConfigDocument | undefined,
  certain: Dialect | undefined,
  clues: FileClues | undefined,
): Recognition {
  const { root } = site;
  const anywhere = findServers(root, generic, clues);
  const asGeneric: Recognition = { dialect: generic, isGuess: false, found: anywhere, findings: [] };
  const isGuess = document !== undefined && !certain;
  const dialect = isGuess ? dialectShaped(root, anywhere.servers.map(({ raw }) => raw).filter(isRecord)) : certain;
  if (!dialect || dialect === generic) return asGeneric;
  if (dialect.readManifest) return recogniseManifest(dialect.readManifest(site), dialect, document);

  const found = findServers(root, dialect, clues);
  if (found.wrappers.length === 0) {
    if (isGuess) return asGeneric;
    const guest = DIALECTS.find((each) => each.guestOf === dialect.id && each.shape?.(root, []));
    if (guest) return recognise(site, document, guest, clues);
  }
  // A program may leave out the wrapper, whatever the host. If it has the host's own, that is no server.
  if (!document && anywhere.wrappers[0]?.length === 0) {
    return { dialect, isGuess, found: found.wrappers.length > 0 ? found : anywhere, findings: [] };
  }

  const readByHost = new Set(found.wrappers.map(String));
  const withServers = new Set(anywhere.servers.map(({ path }) => String(path.slice(0, -1))));
  const ignored = anywhere.wrappers.filter((path) => withServers.has(String(path)) && !readByHost.has(String(path)));
  const areParsed = !document && anywhere.servers.every(({ raw }) => isParsed(raw));
  const findings = (areParsed ? [] : ignored).map((path) => ({
    ...ignoredWrapper(path, dialect, root),
    ...document?.place(path),
  }));
  // In a file without the host's own key, servers under the wrong one are still listed, with the warning.
  const isMisplaced = found.wrappers.length === 0 && ignored.length > 0;
  return { dialect, isGuess, found: isMisplaced ? anywhere : found, findings };
}

/** Throws if no part of the manifest can be read exactly. */
function recogniseManifest({ servers, skipped }: Manifest, dialect: Dialect, document?: ConfigDocument): Recognition {
  if (servers.length === 0) {
    const { path = [], reason = "it describes none" } = skipped[0] ?? {};
    const message = `This is ${dialect.name}, and no server can be read from it: ${reason}`;
    throw new ConfigError(message, { rule: "no-servers", ...document?.place(path), hint: EXAMPLE_HINT });
  }
  const findings = skipped.map(({ path, reason }): ConfigFinding => ({
    rule: "not-run",
    severity: "warning",
    message: `${path.join(".")} of ${dialect.name} is left out: ${reason}`,
    ...document?.place(path),
  }));
  return { dialect, isGuess: false, found: { wrappers: [[]], servers }, findings };
}

function ignoredWrapper(path: KeyPath, dialect: Dialect, root: JsonObject): ConfigFinding {
  const where = path.length > 0 ? `under "${path.join(".")}"` : "without a wrapper key";
  return {
    rule: "ignored-key",
    severity: "warning",
    message: `${dialect.name} does not read servers ${where}`,
    hint: `Move them under "${wrappersOf(dialect, root)[0]?.join(".")}".`,
  };
}

/** The error for a config in which no map of servers was found, with the likely cause. */
export function noServersError(root: JsonObject, document: ConfigDocument | undefined, kind?: string): ConfigError {
  const error = (rule: ConfigRuleId, key: string, cause: string): ConfigError =>
    new ConfigError(`No servers in this file${cause}`, { rule, ...document?.place([key]), hint: EXAMPLE_HINT });

  if (kind && root.mcpServers === undefined) return error("no-servers", "", `: it is ${kind}`);
  for (const key of Object.keys(root)) {
    // The singular forms are settings of other programs, not typos.
    if (!isRecord(valueAt(root, [key])) || key === "server" || key === "mcpServer") continue;
    const meant = nearest(key, ["mcpServers", "servers", "context_servers"]);
    if (meant && meant !== key) return error("misspelt-key", key, `: the key "${key}" should be "${meant}"`);
  }
  const wrapper = ["mcpServers", "servers"].find((key) => root[key] !== undefined && root[key] !== null);
  if (wrapper === "servers" && isRecord(root.servers)) {
    return error("no-servers", wrapper, ': what stands under "servers" does not look like MCP servers');
  }
  if (wrapper) return error("wrong-type", wrapper, `: "${wrapper}" must map names to entries`);
  const isUnsure = Object.values(root).some(looksLikeEntry);
  return error("no-servers", "", isUnsure ? '. If its members are MCP servers, put them under "mcpServers"' : "");
}
