import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Finding, JsonObject, ServerEntries, ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { contextOf, type ContextOptions } from "../context.js";
import { parkedEntries } from "../editing/parked.js";
import { ConfigError } from "../error.js";
import type { Dialect, EntrySite } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import type { ConfigFinding } from "../rules.js";
import { ConfigDocument, EXAMPLE_HINT } from "../syntax/document.js";
import { readBytes } from "../syntax/read-file.js";
import { sideFileReader } from "../syntax/side-file.js";
import type { KeyPath } from "../syntax/syntax.js";
import { readEntry } from "./entry.js";
import { kindOf } from "./fields.js";
import { certainDialect, cluesOf, noServersError, type Recognition, recognise } from "./recognise.js";
import { repeatedKeys } from "./repeats.js";
import { isParsed } from "./wrappers.js";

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
  findings: Finding[];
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

export function openConfig(input: string | object, options: ReadOptions = {}): OpenConfig {
  const document = openDocument(input, options);
  const root = requireObject(document ? document.parsed.value : input, document);
  const context = contextOf(options);
  const file = document && resolve(context.cwd, document.file);
  const clues = file === undefined ? undefined : cluesOf(root, file, options.host);
  const folder = file === undefined ? context.cwd : dirname(file);
  const certain = certainDialect(options.host, file);
  const recognition = recognise({ root, folder, home: context.home }, document, certain, clues);
  const { dialect, isGuess, found } = recognition;
  const findings: Finding[] = recognition.findings;
  const linkedFiles = file === undefined ? [] : (dialect.linkedFiles?.(root, file) ?? []);
  if (found.wrappers.length === 0 && linkedFiles.length === 0) throw noServersError(root, document, clues?.otherKind);

  const servers = new Map<string, ServerEntry>();
  const unusedName = namer(dialect, servers);
  const sites = new Map<string, EntrySite>();
  // An object from a program does not depend on this machine's files.
  const sideFile = document ? sideFileReader() : () => undefined;
  const origin = { ...(file && { file }), host: dialect.id, ...(isGuess && { hostIsGuess: true }) };
  for (const server of found.servers) {
    const { name, raw, path, inputs } = server;
    const site = { name, raw, root, path, file, sideFile, context, inputs };
    // An entry that was read before is in the generic form, whichever host it came from.
    const form = !document && isParsed(raw) ? generic : dialect;
    const { entry, problems } = readEntry(site, form, { ...origin, path: [...path] }, document);
    const key = unusedName(name, path);
    servers.set(key, entry);
    if (isRecord(raw)) sites.set(key, site as EntrySite);
    for (const { at, ...problem } of problems) {
      findings.push({ ...problem, server: key, ...document?.place([...path, ...at]) });
    }
  }
  for (const [name, entry] of file === undefined ? [] : parkedEntries(file, dialect, context)) {
    if (!servers.has(name)) servers.set(name, entry);
  }
  const linkedOwners = new Map<string, Config>();
  for (const linkedFile of linkedFiles) {
    const linked = openConfig(linkedFile, { host: dialect.id, cwd: options.cwd, env: options.env });
    for (const [name, entry] of Object.entries(linked.servers)) {
      const key = unusedName(name, [basename(linkedFile), name]);
      servers.set(key, entry);
      if (key === name) linkedOwners.set(key, linked);
    }
    for (const finding of linked.findings) findings.push(finding);
  }
  if (document) for (const finding of findingsOfFile(document, recognition)) findings.push(finding);

  const locate: Config["locate"] = (server, word) => {
    const owner = linkedOwners.get(server);
    if (owner) return owner.locate(server, word);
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

/** Gives nothing for a config that is an object. */
function openDocument(input: string | object, { content, cwd }: ReadOptions): ConfigDocument | undefined {
  if (input instanceof Map || input instanceof Promise || input instanceof Uint8Array) {
    throw new ConfigError(`A config must be a path or a plain object, not a ${input.constructor.name}`);
  }
  const file = input instanceof URL ? fileURLToPath(input) : input;
  if (typeof file !== "string") return undefined;
  return new ConfigDocument(file, content === undefined ? readBytes(file, { cwd }) : Buffer.from(content));
}

function requireObject(root: unknown, document: ConfigDocument | undefined): JsonObject {
  if (isRecord(root)) return root;
  throw new ConfigError(`No servers: a config must be an object, not ${kindOf(root)}`, {
    rule: Array.isArray(root) ? "wrong-type" : "no-servers",
    ...document?.placeAt(0),
    hint: EXAMPLE_HINT,
  });
}

/** Hands out names. One that is taken gets the server's project or wrapper key after it, and then a number. */
function namer(dialect: Dialect, taken: Map<string, unknown>): (name: string, path: KeyPath) => string {
  const counts = new Map<string, number>();
  return (name, path) => {
    if (!taken.has(name)) return name;
    const scope = dialect.projectAt?.(path) ?? path.slice(0, -1).join(".");
    const plain = `${name} (${scope})`;
    let count = counts.get(plain) ?? 1;
    let candidate = plain;
    while (taken.has(candidate)) {
      count++;
      candidate = `${name} (${scope} ${count})`;
    }
    counts.set(plain, count);
    return candidate;
  };
}

/** What is wrong with the text, apart from any one entry's values. */
function findingsOfFile(document: ConfigDocument, { dialect, isGuess, found }: Recognition): ConfigFinding[] {
  const findings = repeatedKeys(document, found);
  if (document.parsed.isStrict === false && dialect.isStrictJson && !isGuess) {
    const message = `${dialect.name} reads strict JSON, and this file has a comment or a trailing comma`;
    findings.push({ rule: "strict-json", severity: "warning", message, hint: "Remove them.", ...document.placeAt(0) });
  }
  if (document.decodingFault) {
    const { message, hint, offset } = document.decodingFault;
    findings.push({ rule: "encoding", severity: "warning", message, hint, ...document.placeAt(offset) });
  }
  return findings;
}
