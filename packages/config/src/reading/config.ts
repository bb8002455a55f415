import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Finding,
  isRecord,
  type JsonObject,
  nearest,
  type ServerEntries,
  type ServerEntry,
} from "@mcp-rollcall/core";
import { ConfigError } from "../error.js";
import type { Dialect } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import { ConfigDocument, EXAMPLE, readBytes } from "../syntax/document.js";
import { readEntry } from "./entry.js";
import { kindOf } from "./fields.js";
import { findServers, type Found } from "./wrappers.js";

export interface ReadOptions {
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
}

/** A config with what it was read from, for validating and editing. */
export interface OpenConfig extends Config {
  dialect: Dialect;
  root: JsonObject;
  document?: ConfigDocument;
}

/** A path or an object to a plain, mutable map of name to entry. Throws a `ConfigError` if it cannot be read at all. */
export function parseMcpConfig(input: string | object, options?: ReadOptions): ServerEntries {
  return openConfig(input, options).servers;
}

export function readConfig(input: string | object, options?: ReadOptions): Config {
  const { file, host, servers, findings } = openConfig(input, options);
  return { file, host, servers, findings };
}

export function openConfig(given: string | object, options: ReadOptions = {}): OpenConfig {
  const input = given instanceof URL ? fileURLToPath(given) : given;
  if (input instanceof Map || input instanceof Promise || input instanceof Uint8Array) {
    throw new ConfigError(`A config must be a path or a plain object, not a ${input.constructor.name}`);
  }
  const { content } = options;
  const document =
    typeof input === "string"
      ? new ConfigDocument(input, content === undefined ? readBytes(input) : Buffer.from(content))
      : undefined;
  const root = document ? document.parsed.value : input;
  if (!isRecord(root)) {
    throw new ConfigError(`A config must be an object, not ${kindOf(root)}`, {
      ...document?.placeAt(0),
      hint: EXAMPLE,
    });
  }
  const dialect = generic;
  const found = findServers(root, dialect, document !== undefined);
  if (found.wrappers.length === 0) throw noServers(root, document);

  const file = document && resolve(document.file);
  const findings = document ? repeatedKeys(document, found) : [];
  const servers = new Map<string, ServerEntry>();
  for (const { name, raw, path } of found.servers) {
    const source = { ...(file && { file }), host: dialect.id, path: [...path] };
    const { entry, remarks } = readEntry({ name, raw, root, path, file }, dialect, source);
    let key = name;
    for (let count = 1; servers.has(key); count++)
      key = `${name} (${path.slice(0, -1).join(".")}${count > 1 ? ` ${count}` : ""})`;
    servers.set(key, entry);
    for (const { at, ...remark } of remarks)
      findings.push({ ...remark, server: key, ...document?.place([...path, ...at]) });
  }
  return {
    file: document?.file,
    host: dialect.id,
    servers: Object.fromEntries(servers),
    findings,
    dialect,
    root,
    document,
  };
}

function noServers(root: JsonObject, document: ConfigDocument | undefined): ConfigError {
  const wrapper = Object.keys(root).find((key) => nearest(key, ["mcpServers", "servers"]));
  const isMisspelt = wrapper !== "mcpServers" && wrapper !== "servers";
  const why = !wrapper
    ? ""
    : isMisspelt
      ? `: the key "${wrapper}" should be "mcpServers"`
      : `: "${wrapper}" must map names to entries`;
  const place = document?.place(wrapper ? [wrapper] : []);
  return new ConfigError(`No servers in this file${why}`, {
    rule: wrapper ? "misspelt-key" : "no-servers",
    ...place,
    hint: EXAMPLE,
  });
}

function repeatedKeys(document: ConfigDocument, { wrappers, servers }: Found): Finding[] {
  const finding = (subject: string, offset: number, server?: string): Finding => ({
    rule: "duplicate-name",
    severity: "warning",
    message: `${subject} is used twice; only the last one counts`,
    ...(server !== undefined && { server }),
    hint: "Rename or remove one of them.",
    ...document.placeAt(offset),
  });
  const { repeats } = document.parsed;
  const outer = new Set(wrappers.map(([first]) => first));
  return [
    ...repeats([]).flatMap(({ key, offset }) => (outer.has(key) ? finding(`The key "${key}"`, offset) : [])),
    ...wrappers.flatMap((path) => repeats(path).map(({ key, offset }) => finding(`The name "${key}"`, offset, key))),
    ...servers.flatMap(({ name, path }) =>
      repeats(path).map(({ key, offset }) => finding(`The key "${key}"`, offset, name)),
    ),
  ];
}
