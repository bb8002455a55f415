import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { JsonObject, ServerEntries, ServerEntry } from "@mcp-rollcall/core";
import { isRecord, nearest } from "@mcp-rollcall/core/internal";
import { contextOf, type ContextOptions } from "../context.js";
import { ConfigError } from "../error.js";
import type { Dialect, EntrySite } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import { dialectAt, dialectOf, dialectShaped, HOSTS } from "../hosts/index.js";
import type { ConfigFinding } from "../rules.js";
import { ConfigDocument, EXAMPLE, readBytes } from "../syntax/document.js";
import { readSideFile } from "../syntax/side-file.js";
import { valueAt } from "../syntax/syntax.js";
import { readEntry } from "./entry.js";
import { kindOf } from "./fields.js";
import { linkedFiles } from "./linked-files.js";
import { repeatedKeys } from "./repeats.js";
import { findServers, type Found } from "./wrappers.js";

export interface ReadOptions extends ContextOptions {
  /** The host whose dialect the file is in. By default its path tells, and then its shape. */
  host?: string;
  /** The file's content, in place of reading it. The path then only names it. */
  content?: string | Uint8Array;
}

/** One config, read: its servers, and what reading them turned up. */
export interface Config {
  /** As it was given. Absent for an object. */
  file?: string;
  host: string;
  servers: ServerEntries;
  findings: ConfigFinding[];
  /** Where a server's entry stands in the file, or the first mention of `word` from there on. */
  locate: (server: string, word?: string) => Pick<ConfigFinding, "file" | "line" | "column">;
}

/** A config with what it was read from, for validating and editing. */
export interface OpenConfig extends Config {
  dialect: Dialect;
  sites: Map<string, EntrySite>;
  document?: ConfigDocument;
}

/** A path or an object to a plain, mutable map of name to entry. Throws a `ConfigError` if it cannot be read at all. */
export function parseMcpConfig(input: string | object, options?: ReadOptions): ServerEntries {
  return openConfig(input, options).servers;
}

/** As `parseMcpConfig`, with the host, and the findings that reading turned up. */
export function readConfig(input: string | object, options?: ReadOptions): Config {
  const { dialect, sites, document, ...config } = openConfig(input, options);
  return config;
}

export function openConfig(given: string | object, options: ReadOptions = {}): OpenConfig {
  const input = given instanceof URL ? fileURLToPath(given) : given;
  if (input instanceof Map || input instanceof Promise || input instanceof Uint8Array) {
    throw new ConfigError(`A config must be a path or a plain object, not a ${input.constructor.name}`);
  }
  const { content } = options;
  const document =
    typeof input === "string"
      ? new ConfigDocument(input, content === undefined ? readBytes(input, options) : Buffer.from(content))
      : undefined;
  const root = document ? document.parsed.value : input;
  if (!isRecord(root)) {
    const rule = Array.isArray(root) ? "wrong-type" : "no-servers";
    throw new ConfigError(`No servers: a config must be an object, not ${kindOf(root)}`, {
      rule,
      ...document?.placeAt(0),
      hint: EXAMPLE,
    });
  }
  const context = contextOf(options);
  const file = document && resolve(context.cwd, document.file);
  const { dialect, isGuess, found, findings } = recognise(root, document, file, options.host);
  const linked = file && dialect.id === "claude-code" ? linkedFiles(root, file) : [];
  if (found.wrappers.length + linked.length === 0) throw noServers(root, document);

  const servers = new Map<string, ServerEntry>();
  const sites = new Map<string, EntrySite>();
  const sideFiles = new Map<string, unknown>();
  const sideFile = (path: string): unknown =>
    (sideFiles.has(path) ? sideFiles : sideFiles.set(path, file && readSideFile(path))).get(path);
  const origin = { ...(file && { file }), host: dialect.id, ...(isGuess && { hostIsGuess: true }) };
  for (const { name, raw, path } of found.servers) {
    const source = Object.assign({}, origin, { path: [...path] });
    const site = { name, raw, root, path, file, sideFile, context };
    const { entry, remarks } = readEntry(site, dialect, source, document);
    const scope = path[0] === "projects" ? path[1] : path.slice(0, -1).join(".");
    let key = name;
    for (let count = 1; servers.has(key); count++) key = `${name} (${scope}${count > 1 ? ` ${count}` : ""})`;
    servers.set(key, entry);
    if (isRecord(raw)) sites.set(key, site as EntrySite);
    for (const { at, ...remark } of remarks)
      findings.push({ ...remark, server: key, ...document?.place([...path, ...at]) });
  }
  for (const other of linked.map((path) =>
    openConfig(path, { host: dialect.id, cwd: options.cwd, env: options.env }),
  )) {
    for (const [name, entry] of Object.entries(other.servers)) servers.set(name, entry);
    findings.push(...other.findings);
  }
  if (document) findings.push(...repeatedKeys(document, found));
  if (document?.parsed.isStrict === false && dialect.isStrictJson && !isGuess) {
    const message = `${dialect.name} reads strict JSON, and this file has a comment or a trailing comma`;
    findings.push({ rule: "strict-json", severity: "warning", message, hint: "Remove them.", ...document.placeAt(0) });
  }

  const locate: Config["locate"] = (server, word) => {
    const path = servers.get(server)?.source?.path;
    return document && path ? document.placeOfWord(path, word) : {};
  };
  return {
    file: document?.file,
    host: dialect.id,
    servers: Object.fromEntries(servers),
    findings,
    locate,
    dialect,
    sites,
    document,
  };
}

interface Recognition {
  dialect: Dialect;
  isGuess: boolean;
  found: Found;
  findings: ConfigFinding[];
}

function recognise(
  root: JsonObject,
  document: ConfigDocument | undefined,
  file: string | undefined,
  host: string | undefined,
): Recognition {
  const named = dialectOf(host);
  if (host !== undefined && !named)
    throw new ConfigError(`There is no host named ${host}`, { hint: `Known hosts: ${HOSTS.join(", ")}.` });
  const isFile = document !== undefined;
  const certain = named ?? (file === undefined ? undefined : dialectAt(file));
  const anywhere = findServers(root, generic, isFile);
  const guess =
    isFile && !certain ? dialectShaped(root, anywhere.servers.map(({ raw }) => raw).filter(isRecord)) : undefined;
  const own = certain ?? guess;
  if (!own || own === generic) return { dialect: generic, isGuess: false, found: anywhere, findings: [] };

  const found = findServers(root, own, isFile);
  if (guess && found.wrappers.length === 0) return { dialect: generic, isGuess: false, found: anywhere, findings: [] };
  const ours = new Set(found.wrappers.map(String));
  const strays = anywhere.wrappers.filter(
    (path) =>
      !ours.has(String(path)) && anywhere.servers.some((each) => String(each.path.slice(0, -1)) === String(path)),
  );
  const findings = strays.map((path): ConfigFinding => {
    const where = path.length > 0 ? `under "${path.join(".")}"` : "without a wrapper key";
    const hint = `Move them under "${(typeof own.wrappers === "function" ? own.wrappers(root) : own.wrappers)[0]?.join(".")}".`;
    return {
      rule: "ignored-key",
      severity: "warning",
      message: `${own.name} does not read servers ${where}`,
      hint,
      ...document?.place(path),
    };
  });
  const isMisplaced = found.servers.length === 0 && strays.length > 0;
  return { dialect: own, isGuess: !certain, found: isMisplaced ? anywhere : found, findings };
}

function noServers(root: JsonObject, document: ConfigDocument | undefined): ConfigError {
  const meant = (key: string): string | undefined =>
    isRecord(valueAt(root, [key])) ? nearest(key, ["mcpServers", "servers", "context_servers"]) : undefined;
  const slip = Object.keys(root).find((key) => meant(key) && !["server", "mcpServer", meant(key)].includes(key));
  const wrong = ["mcpServers", "servers"].find((key) => (root[key] ?? undefined) !== undefined);
  const why = slip
    ? `: the key "${slip}" should be "${meant(slip)}"`
    : wrong
      ? `: "${wrong}" must map names to entries`
      : "";
  const rule = slip ? "misspelt-key" : wrong ? "wrong-type" : "no-servers";
  return new ConfigError(`No servers in this file${why}`, {
    rule,
    ...document?.place([slip ?? wrong ?? ""]),
    hint: EXAMPLE,
  });
}
