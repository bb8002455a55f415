// The edits that put an entry behind the proxy, and those that take it out again.
import { isDeepStrictEqual } from "node:util";
import type { ServerEntry } from "@mcp-rollcall/core";
import { readAsHost } from "../as-host/files/read.js";
import { checkDesktopPath } from "../as-host/start/desktop-path.js";
import { contextOf, type ContextOptions } from "../context.js";
import { type KeyEdit, versionOf, withEdits } from "../editing/checked-edit.js";
import { type EntryPlace, requireWritten } from "../editing/places.js";
import { ConfigError } from "../error.js";
import { factsOf } from "../hosts/facts.js";
import { openConfig } from "../reading/config.js";
import { projectOf } from "../variables/workspace.js";
import { setCommand } from "./command-edits.js";
import { isByFullPaths, ownLauncher } from "./launcher.js";
import { requireLiteral, withLists, type WrapperLists } from "./lists.js";
import { AddressSite } from "./site.js";
import { unwrapRemote } from "./unwrap-remote.js";
import { wrapRemote } from "./wrap-remote.js";
import { listsOf, targetOf, valuesOf, withFlag, wordsOf, type Wrapper, wrapperOf } from "./wrapper.js";

export interface WrapOptions extends WrapperLists {
  /** `""` removes the flag. */
  lockfile?: string;
  /** The words that start mcp-rollcall. By default, the full paths of this Node and this install. */
  launcher?: readonly string[];
}

export interface WrapEdits {
  edits: KeyEdit[];
  notes: string[];
  /** The entry's name among its file's servers, or else the one that it gives the proxy for another config. */
  nameInLockfile: string;
}

function siteAt(place: EntryPlace, { cwd, env }: ContextOptions): AddressSite {
  requireWritten(place);
  const config = openConfig(place.file, { cwd, env, host: place.host });
  const [key] = [...config.sites].find(([, site]) => isDeepStrictEqual(site.path, place.path)) ?? [];
  if (key === undefined) {
    const hint = "If it is disabled, enable it first.";
    throw new ConfigError("This server is not in its file now", { file: place.file, hint });
  }
  const site = new AddressSite(config, key);
  const { invalid, command, url, disabledReason } = site.entry;
  if (!command && !url) throw site.refusal("it has no command or URL", disabledReason);
  if (invalid) throw site.refusal(`the entry is not valid. ${invalid}`);
  const fault = wrapperOf(site.entry)?.fault;
  if (fault) throw site.refusal(`the proxy's arguments cannot be read, since ${fault}`);
  requireWholeAddress(site, { cwd, env });
  return site;
}

const addressOf = ({ command, url }: ServerEntry): unknown => [command, url];

/** Some hosts merge their files key by key, so another file may have a say in the command. */
function requireWholeAddress(site: AddressSite, options: ContextOptions): void {
  const { dialect, entry, name, document } = site;
  if (factsOf(dialect.id)?.files.merging?.value.entries !== "by-key") return;
  const merged = readAsHost(dialect.id, options).servers.find((server) => server.name === name);
  const others = merged?.written?.filter(({ file }) => file !== document.file) ?? [];
  if (!merged || others.length === merged.written?.length) return;
  const keys = entry.url ? ["url", "command", "headers", "http_headers", "env_http_headers"] : ["args"];
  const rival = others.find(({ raw }) => keys.some((key) => key in raw));
  const isSplit = entry.url !== undefined || !isDeepStrictEqual(addressOf(merged.entry), addressOf(entry));
  if (rival && isSplit && merged.entry.source?.file === document.file) {
    throw site.refusal(`${dialect.name} takes a part of its address from ${rival.file}`, "Keep it in one file.");
  }
}

/** Reads the result back, so that an unforeseen layout can never start something else. */
function verified(site: AddressSite, expected: ServerEntry, options: ContextOptions): KeyEdit[] {
  const { file, bytes } = site.document;
  const content = withEdits(versionOf(file, bytes), site.edits).bytes;
  const after = openConfig(file, { ...options, host: site.dialect.id, content }).servers[site.name] ?? {};
  if (!after.invalid && isDeepStrictEqual(addressOf(after), addressOf(expected))) return site.edits;
  throw site.refusal("its command would not read back as it is meant", "Edit the file by hand.");
}

function requireMovable(site: AddressSite): void {
  const [program = ""] = site.entry.command ?? [];
  if (program.startsWith("~") && site.dialect.variables.includes("tilde")) {
    throw site.refusal(`${site.dialect.name} expands ~ only in the program`, "Write the whole path first.");
  }
  // Some hosts split such a line, or hand it to a shell. The proxy does neither.
  if (/^[^\s\\/$]+\s/.test(program)) {
    throw site.refusal("its command is a whole line", 'Put only the program in "command", and the rest in "args".');
  }
}

function notesOnStart({ entry, dialect }: AddressSite, options: ContextOptions): string[] {
  const { env, cwd, home } = contextOf(options);
  const [program] = entry.command ?? [];
  const isDesktop = factsOf(dialect.id)?.start.searchPath?.value === "desktop";
  const ofPath = isDesktop && program && checkDesktopPath(dialect.name, program, env, entry.env ?? {}, cwd, true);
  return [
    ofPath && `${ofPath.message}. ${ofPath.hint}`,
    entry.env?.NODE_OPTIONS && "The entry's NODE_OPTIONS now holds for the proxy too.",
    projectOf(entry.source ?? {}, home) && "The paths are this machine's. Others who use this file need their own.",
  ].filter((note): note is string => Boolean(note));
}

function withOptions(site: AddressSite, wrapper: Wrapper, { lockfile, ...lists }: WrapOptions): Wrapper {
  let changed = wrapper;
  const needsName = Boolean(lockfile) || site.entry.type !== "stdio";
  if (needsName && targetOf(wrapper).config === undefined) {
    changed = withFlag(changed, "server", requireLiteral(site, site.name));
  }
  changed = withLists(site, changed, lists);
  if (lockfile === undefined) return changed;
  changed = withFlag(changed, "lockfile", requireLiteral(site, lockfile) || undefined);
  // With this, the proxy can print the whole command that accepts a change.
  const file = lockfile && targetOf(wrapper).config === undefined ? site.entry.source?.file : undefined;
  return withFlag(changed, "entry-in", file && requireLiteral(site, file));
}

/** For an entry that has the proxy already, it changes the flags that are given. Throws what cannot be carried over. */
export function editsToWrap(place: EntryPlace, wrap: WrapOptions, options: ContextOptions): WrapEdits {
  const site = siteAt(place, options);
  const { type, command } = site.entry;
  const launcher = (): string[] => (wrap.launcher ?? ownLauncher()).map((word) => requireLiteral(site, word));
  let wrapper = wrapperOf(site.entry);
  if (!wrapper) {
    requireMovable(site);
    site.notes.push(...notesOnStart(site, options));
    wrapper = { launcher: launcher(), parts: [{ name: "", value: "proxy", words: ["proxy"] }], command };
  } else if (wrap.launcher ?? isByFullPaths(wrapper.launcher)) {
    wrapper = { ...wrapper, launcher: launcher() };
  }
  wrapper = withOptions(site, wrapper, wrap);

  let words = wordsOf(wrapper);
  if (type === "stdio") setCommand(site, words);
  else words = wrapRemote(site, { ...wrapper, command: undefined });
  const edits = verified(site, { command: words }, options);
  return { edits, notes: site.notes, nameInLockfile: valuesOf(wrapper, "server").at(-1) ?? site.name };
}

export function editsToUnwrap(place: EntryPlace, options: ContextOptions): Omit<WrapEdits, "nameInLockfile"> {
  const site = siteAt(place, options);
  const wrapper = wrapperOf(site.entry);
  if (!wrapper) return { edits: [], notes: [`${site.name} is not wrapped.`] };
  const { url, config } = targetOf(wrapper);
  if (config !== undefined) {
    throw site.refusal(`its server is defined in ${config}`, 'Remove this entry, and use "server copy" on that one.');
  }
  const ownSetting = ["env", "cwd", "plugin"].find((flag) => valuesOf(wrapper, flag).length > 0);
  if (ownSetting) throw site.refusal(`its server needs the proxy's --${ownSetting}`, "Edit the file by hand.");

  if (url === undefined) setCommand(site, wrapper.command ?? []);
  else unwrapRemote(site, wrapper, url);
  const { allow, deny } = listsOf(wrapper);
  if (allow ?? deny ?? valuesOf(wrapper, "lockfile")[0]) {
    site.notes.push("The tools that the proxy left out will reach the agent again.");
  }
  return { edits: verified(site, { command: wrapper.command, url }, options), notes: site.notes };
}
