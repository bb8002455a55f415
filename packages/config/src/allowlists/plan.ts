import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { ServerEntry } from "@mcp-rollcall/core";
import { isRecord, nearest } from "@mcp-rollcall/core/internal";
import type { ContextOptions } from "../context.js";
import { ConfigError } from "../error.js";
import type { Dialect, Edit, EntrySite } from "../hosts/dialect.js";
import { stringsOf } from "../hosts/helpers.js";
import { type OpenConfig, openConfig } from "../reading/config.js";
import { replaceFile } from "../replace-file.js";
import { ConfigDocument } from "../syntax/document.js";
import { encode } from "../syntax/encoding.js";
import { maskerOf } from "../validation/secrets.js";
import { type ChangedLine, changedLines } from "./changed-lines.js";
import { applyToolFilter } from "./filter.js";

export interface AllowlistRequest extends ContextOptions {
  file: string;
  server: string;
  /** The tools to let through. */
  allowed: readonly string[];
  /** Every tool that the server has. */
  offered: readonly string[];
  host?: string;
  /** The file as it was read before listing. The write is refused if it has changed since. */
  content?: Uint8Array;
}

export interface AllowlistPlan {
  file: string;
  /** The folder that a relative `file` starts from, so that the plan can be written from any other. */
  cwd?: string;
  server: string;
  allowed: string[];
  /** The change to show, with secrets masked. Empty if the file already says this, or cannot. */
  lines: ChangedLine[];
  /** What to put where, if the host has no such list in this file. */
  advice?: string;
  /** Something to know about the change. */
  note?: string;
  before: Uint8Array;
  after: Uint8Array;
}

/** Works out the change that makes a server offer only `allowed`, in its host's own keys. Writes nothing. */
export function planAllowlist({
  file,
  server,
  offered,
  host,
  content,
  cwd,
  env,
  ...request
}: AllowlistRequest): AllowlistPlan {
  const config = openConfig(file, { host, cwd, env, content });
  const { dialect } = config;
  const document = config.document as ConfigDocument;
  const site = config.sites.get(server);
  if (!site) throw new ConfigError(`There is no server named ${server} in this file`, { file });
  const allowed = [...new Set(request.allowed)];
  for (const name of allowed.filter((each) => !offered.includes(each))) {
    const near = nearest(name, offered);
    throw new ConfigError(`${server} has no tool named "${name}"`, { hint: near && `Did you mean "${near}"?` });
  }
  const others = offered.filter((name) => !allowed.includes(name));
  const plan = {
    file,
    cwd: resolve(cwd ?? "."),
    server,
    allowed,
    lines: [],
    before: document.bytes,
    after: document.bytes,
  };
  const edits = dialect.allowlistEdits?.(site, allowed, others) ?? editsFor(dialect, site, allowed, others);
  if (!edits) {
    const advice =
      dialect.allowlistAdvice?.(site.name, allowed, others) ?? "It can only switch a whole server on or off.";
    return { ...plan, advice: `${dialect.name} has no tool allowlist in this file. ${advice}` };
  }

  const { bytes: after, text } = edits.reduce(
    (each, { path, value }) => new ConfigDocument(file, encode(each.parsed.set(path, value), each.encoding)),
    document,
  );
  const result = openConfig(file, { host, cwd, env, content: after });
  verify(config, result, { ...plan, offered });
  const isDenyOnly = result.servers[server]?.allow === undefined;
  const maskers = Object.values(config.servers).map(maskerOf);
  const lines = changedLines(document.text, text).map((line) => ({
    ...line,
    text: maskers.reduce((each, mask) => mask(each), line.text),
  }));

  return {
    ...plan,
    after,
    lines,
    ...(isDenyOnly && {
      note: "This is a deny list, so tools that the server adds later get through.",
    }),
  };
}

/** Applies a plan atomically. Refuses if the file has changed since it was read. */
export function writeAllowlist({ file, cwd, before, after, advice }: AllowlistPlan): void {
  if (advice) throw new ConfigError(advice, { file });
  if (Buffer.compare(before, after) !== 0) replaceFile(file, after, { expected: before, cwd });
}

function editsFor(dialect: Dialect, { raw, path }: EntrySite, allowed: string[], others: string[]): Edit[] | undefined {
  const holdsOtherThings = (value: unknown): boolean => Object.values(value ?? {}).some(isRecord);
  const usable = dialect.allow?.filter(({ key }) => !holdsOtherThings(raw[key])) ?? [];
  const list = usable.find(({ key }) => key in raw) ?? usable[0];
  const chosen = allowed.map((name) => ({ name }));
  // A denial of a tool that is not offered today must still hold when it is.
  const stillDenied = (key: string): string[] =>
    stringsOf(raw[key]).filter((item) => applyToolFilter(chosen, { allow: [item] }).length === 0);
  if (!list)
    return dialect.deny
      ?.slice(0, 1)
      .map((key) => ({ path: [...path, key], value: [...new Set([...stillDenied(key), ...others])] }));

  const isMap = list.isMap && (!Array.isArray(raw[list.key]) || allowed.length === 0);
  if (allowed.length === 0 && list.empty === "all" && !isMap) {
    throw new ConfigError(`For ${dialect.name} an empty list allows every tool`, {
      hint: "Switch the server off instead.",
    });
  }
  const map = Object.fromEntries(
    allowed.length > 0 ? allowed.map((name) => [name, true]) : others.map((name) => [name, false]),
  );
  const freed = (dialect.deny ?? []).flatMap((key): Edit | [] => {
    const kept = stillDenied(key);
    return kept.length < stringsOf(raw[key]).length ? { path: [...path, key], value: kept } : [];
  });
  return [{ path: [...path, list.key], value: isMap ? map : allowed }, ...freed];
}

/** Reads the result back, so that an alias, a pattern or an unforeseen layout can never do harm. */
function verify(before: OpenConfig, after: OpenConfig, { file, server, allowed, offered }: AllowlistRequest): void {
  const tools = offered.map((name) => ({ name }));
  const passing = new Set(applyToolFilter(tools, after.servers[server]).map(({ name }) => name));
  const rest = ({ servers }: OpenConfig): unknown[] =>
    Object.entries(servers).map(([name, { source, ...entry }]): ServerEntry =>
      name === server ? { ...entry, allow: [], deny: [] } : entry,
    );
  if (isDeepStrictEqual(passing, new Set(allowed)) && isDeepStrictEqual(rest(before), rest(after))) return;
  throw new ConfigError("This list cannot be set without changing something else", {
    file,
    hint: "A pattern, an alias or a list elsewhere in the file also applies. Edit it by hand.",
  });
}
