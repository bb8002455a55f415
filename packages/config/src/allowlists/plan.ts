import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isRecord, nearest } from "@mcp-rollcall/core/internal";
import type { ContextOptions } from "../context.js";
import { ConfigError } from "../error.js";
import type { Dialect, Edit, EntrySite } from "../hosts/dialect.js";
import { stringsOf } from "../hosts/helpers.js";
import { versionOf, withEdits } from "../editing/checked-edit.js";
import { maskedVersions } from "../editing/masked-lines.js";
import { type OpenConfig, openConfig } from "../reading/config.js";
import { editFile, type EditOptions, replaceFile } from "../replace-file.js";
import { ConfigDocument } from "../syntax/document.js";
import { withoutJsonKey, withValue } from "../syntax/edit.js";
import { readBytes } from "../syntax/read-file.js";
import { allowInWrapper } from "../wrapping/lists.js";
import { entryBehindProxy, withoutWrapperLists } from "../wrapping/see-through.js";
import { AddressSite } from "../wrapping/site.js";
import { wrapperOf } from "../wrapping/wrapper.js";
import { type ChangedLine, changedLines } from "./changed-lines.js";
import { applyToolFilter, matchingOf } from "./filter.js";
import { staleAmong } from "./patterns.js";

export interface AllowlistRequest extends ContextOptions {
  file: string;
  server: string;
  /** The tools to let through. */
  allowed: readonly string[];
  /** Every tool that the server has. */
  offered: readonly string[];
  host?: string;
  /** The file as it was read before listing. The write is refused if the server's entry has changed since. */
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

/** What each plan was made from, to make it again. A plan is shown and printed, so it cannot hold an environment. */
const requests = new WeakMap<AllowlistPlan, AllowlistRequest>();

/** Works out the change that makes a server offer only `allowed`, in its host's own keys. Writes nothing. */
export function planAllowlist(request: AllowlistRequest): AllowlistPlan {
  const plan = makePlan(request);
  requests.set(plan, { ...request, cwd: plan.cwd, allowed: [...request.allowed], offered: [...request.offered] });
  return plan;
}

function makePlan(request: AllowlistRequest): AllowlistPlan {
  const { file, server, offered, host, content, cwd, env } = request;
  const config = openConfig(file, { host, cwd, env, content });
  const { dialect } = config;
  const document = config.document as ConfigDocument;
  const site = config.sites.get(server);
  if (!site) throw new ConfigError(`There is no server named ${server} in this file`, { file });
  requireOffered(request);

  const allowed = [...new Set(request.allowed)];
  const others = offered.filter((name) => !allowed.includes(name));
  const unchanged = {
    file,
    cwd: resolve(cwd ?? "."),
    server,
    allowed,
    lines: [],
    before: document.bytes,
    after: document.bytes,
  };
  const inWrapper = withWrapperAllowlist(config, server, allowed);
  const allowedTools = allowed.map((name) => ({ name }));
  // Behind the proxy, the host's own lists change only if they hide a tool that is chosen.
  const needsHost = !inWrapper || applyToolFilter(allowedTools, config.servers[server]).length < allowed.length;
  const edits = needsHost
    ? (dialect.allowlistEdits?.(site, allowed, others) ?? editsFor(dialect, site, allowed, others))
    : undefined;
  if (!edits && !inWrapper) {
    const advice =
      dialect.allowlistAdvice?.(site.name, allowed, others) ?? "It can only switch a whole server on or off.";
    return { ...unchanged, advice: `${dialect.name} has no tool allowlist in this file. ${advice}` };
  }

  let edited = inWrapper ?? document;
  for (const { path, value } of edits ?? [])
    edited = value === undefined ? withoutJsonKey(edited, path) : withValue(edited, path, value);
  const result = openConfig(file, { host, cwd, env, content: edited.bytes });
  verify(config, result, request);

  const lines = changedLines(...maskedVersions(document, edited, config.servers));
  const plan: AllowlistPlan = { ...unchanged, after: edited.bytes, lines };
  if (!inWrapper && result.servers[server]?.allow === undefined) {
    plan.note = "This is a deny list, so tools that the server adds later get through.";
  }
  return plan;
}

/** The file with the list in the entry's proxy. Gives nothing for an entry that has none. */
function withWrapperAllowlist(config: OpenConfig, server: string, allowed: string[]): ConfigDocument | undefined {
  const wrapper = wrapperOf(config.servers[server] ?? {});
  if (!wrapper || wrapper.fault) return undefined;
  const site = new AddressSite(config, server);
  allowInWrapper(site, wrapper, allowed);
  const { file, bytes } = site.document;
  return new ConfigDocument(file, withEdits(versionOf(file, bytes), site.edits).bytes);
}

/** Applies a plan atomically. Refuses if the file has changed since it was read. */
export function writeAllowlist({ file, cwd, before, after, advice }: AllowlistPlan): void {
  if (advice) throw new ConfigError(advice, { file });
  if (Buffer.compare(before, after) !== 0) replaceFile(file, after, { expected: before, cwd });
}

/**
 * Applies a plan to the file as it is now, so that changes elsewhere in it are kept. Refuses if the server's own entry
 * has changed. A copy of a plan is refused after any change. Resolves with whether the file was written.
 */
export async function applyAllowlist(
  plan: AllowlistPlan,
  { signal }: Pick<EditOptions, "signal"> = {},
): Promise<boolean> {
  const { file, cwd, before, after, advice } = plan;
  if (advice) throw new ConfigError(advice, { file });
  signal?.throwIfAborted();
  if (Buffer.compare(before, after) === 0) {
    // With nothing to write, the file may be in a folder where no lock can be made.
    const current = readBytes(file, { cwd });
    if (Buffer.compare(current, rebase(plan, current)) === 0) return false;
  }
  return editFile(file, (current) => rebase(plan, current), { cwd, signal });
}

/** The bytes that a plan makes of the file's current ones. */
function rebase(plan: AllowlistPlan, current: Uint8Array | undefined): Uint8Array {
  if (current && Buffer.compare(current, plan.before) === 0) return plan.after;
  const request = requests.get(plan);
  if (current && request) {
    const entry = entryIn(current, request);
    if (isDeepStrictEqual(entry, entryIn(plan.after, request))) return current;
    if (isDeepStrictEqual(entry, entryIn(plan.before, request))) {
      const { after, advice } = makePlan({ ...request, content: current });
      if (!advice) return after;
    }
  }
  throw new ConfigError(`The file has changed since ${plan.server} was read from it, so it is left as it is`, {
    file: plan.file,
    hint: "Read it again, and repeat the change.",
  });
}

/** All that the file says about a server: its entry, and the tool lists that apply to it from elsewhere. */
function entryIn(content: Uint8Array, { file, server, host, cwd, env }: AllowlistRequest): unknown {
  const { sites, servers } = openConfig(file, { host, cwd, env, content });
  const site = sites.get(server);
  return { path: site?.path, raw: site?.raw, allow: servers[server]?.allow, deny: servers[server]?.deny };
}

function requireOffered({ server, allowed, offered }: AllowlistRequest): void {
  const unknown = allowed.find((name) => !offered.includes(name));
  if (unknown === undefined) return;
  const near = nearest(unknown, offered);
  throw new ConfigError(`${server} has no tool named "${unknown}"`, { hint: near && `Did you mean "${near}"?` });
}

/** The edits for a host whose tool lists stand in the entry. Gives nothing if it has no such list. */
function editsFor(dialect: Dialect, { raw, path }: EntrySite, allowed: string[], others: string[]): Edit[] | undefined {
  // A key such as `tools` may hold definitions or settings, which must not be overwritten.
  const holdsOtherThings = (value: unknown): boolean => Object.values(value ?? {}).some(isRecord);
  const usable = dialect.allow?.filter(({ key }) => !holdsOtherThings(raw[key])) ?? [];
  const list = usable.find(({ key }) => key in raw) ?? usable[0];
  // A denial of a tool that is not offered today must still hold when it is.
  const stillDenied = (key: string): string[] =>
    allowed.length === 0 ? stringsOf(raw[key]) : staleAmong(stringsOf(raw[key]), allowed, matchingOf(dialect));

  if (!list) {
    const denyKey = dialect.deny?.[0];
    if (denyKey === undefined) return undefined;
    return [{ path: [...path, denyKey], value: [...new Set([...stillDenied(denyKey), ...others])] }];
  }

  const isMap = list.isMap && (!Array.isArray(raw[list.key]) || allowed.length === 0);
  if (allowed.length === 0 && list.empty === "all" && !isMap) {
    throw new ConfigError(`For ${dialect.name} an empty list allows every tool`, {
      hint: "Switch the server off instead.",
    });
  }
  const edits: Edit[] = [{ path: [...path, list.key], value: isMap ? toolMap(allowed, others) : allowed }];
  for (const key of dialect.deny ?? []) {
    const kept = stillDenied(key);
    if (kept.length < stringsOf(raw[key]).length) edits.push({ path: [...path, key], value: kept });
  }
  return edits;
}

/** An empty map filters nothing, so to allow no tool it must deny each. */
function toolMap(allowed: string[], others: string[]): Record<string, boolean> {
  if (allowed.length === 0) return Object.fromEntries(others.map((name) => [name, false]));
  return Object.fromEntries(allowed.map((name) => [name, true]));
}

/** Reads the result back, so that an alias, a pattern or an unforeseen layout can never do harm. */
function verify(before: OpenConfig, after: OpenConfig, request: AllowlistRequest): void {
  const { file, server, allowed, offered, cwd, env } = request;
  const edited = entryBehindProxy(after.servers[server] ?? {}, { cwd, env });
  const tools = offered.map((name) => ({ name }));
  const passing = new Set(applyToolFilter(tools, edited).map(({ name }) => name));
  const allButTheLists = ({ servers }: OpenConfig): unknown[] =>
    Object.entries(servers).map(([name, { source, toolRules, ...entry }]) =>
      name === server ? { ...withoutWrapperLists(entry), allow: [], deny: [], autoApprove: [] } : entry,
    );
  const isListRight = isDeepStrictEqual(passing, new Set(allowed));
  if (isListRight && isDeepStrictEqual(allButTheLists(before), allButTheLists(after))) return;
  throw new ConfigError("This list cannot be set without changing something else", {
    file,
    hint: "A pattern, an alias or a list elsewhere in the file also applies. Edit it by hand.",
  });
}
