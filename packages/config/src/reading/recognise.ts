import type { JsonObject } from "@mcp-rollcall/core";
import { isRecord, nearest } from "@mcp-rollcall/core/internal";
import { ConfigError } from "../error.js";
import type { Dialect } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import { dialectAt, dialectOf, dialectShaped, HOSTS } from "../hosts/index.js";
import type { ConfigFinding, ConfigRuleId } from "../rules.js";
import { type ConfigDocument, EXAMPLE_HINT } from "../syntax/document.js";
import { type KeyPath, valueAt } from "../syntax/syntax.js";
import { findServers, type FoundServers, wrappersOf } from "./wrappers.js";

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

/** Settles whose dialect a config is in, and finds its servers. Without a `certain` host, a file's shape decides. */
export function recognise(
  root: JsonObject,
  document: ConfigDocument | undefined,
  certain: Dialect | undefined,
): Recognition {
  const isFile = document !== undefined;
  const anywhere = findServers(root, generic, isFile);
  const asGeneric: Recognition = { dialect: generic, isGuess: false, found: anywhere, findings: [] };
  const isGuess = isFile && !certain;
  const dialect = isGuess ? dialectShaped(root, anywhere.servers.map(({ raw }) => raw).filter(isRecord)) : certain;
  if (!dialect || dialect === generic) return asGeneric;

  const found = findServers(root, dialect, isFile);
  if (isGuess && found.wrappers.length === 0) return asGeneric;

  const readByHost = new Set(found.wrappers.map(String));
  const withServers = new Set(anywhere.servers.map(({ path }) => String(path.slice(0, -1))));
  const ignored = anywhere.wrappers.filter((path) => withServers.has(String(path)) && !readByHost.has(String(path)));
  const findings = ignored.map((path) => ({ ...ignoredWrapper(path, dialect, root), ...document?.place(path) }));
  // Servers that all stand under the wrong key are still listed, with the warning.
  const isMisplaced = found.servers.length === 0 && ignored.length > 0;
  return { dialect, isGuess, found: isMisplaced ? anywhere : found, findings };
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
export function noServersError(root: JsonObject, document: ConfigDocument | undefined): ConfigError {
  const error = (rule: ConfigRuleId, key: string, cause: string): ConfigError =>
    new ConfigError(`No servers in this file${cause}`, { rule, ...document?.place([key]), hint: EXAMPLE_HINT });

  for (const key of Object.keys(root)) {
    // The singular forms are settings of other programs, not typos.
    if (!isRecord(valueAt(root, [key])) || key === "server" || key === "mcpServer") continue;
    const meant = nearest(key, ["mcpServers", "servers", "context_servers"]);
    if (meant && meant !== key) return error("misspelt-key", key, `: the key "${key}" should be "${meant}"`);
  }
  const wrapper = ["mcpServers", "servers"].find((key) => root[key] !== undefined && root[key] !== null);
  if (wrapper) return error("wrong-type", wrapper, `: "${wrapper}" must map names to entries`);
  return error("no-servers", "", "");
}
