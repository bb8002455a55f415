import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding, JsonObject } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { filesAt } from "../../discovery.js";
import { ConfigError, type Place } from "../../error.js";
import type { Dialect, RawServer } from "../../hosts/dialect.js";
import { generic } from "../../hosts/generic.js";
import { looksLikeEntry } from "../../reading/evidence.js";
import { cluesOf, noServersError } from "../../reading/recognise.js";
import { repeatedKeys } from "../../reading/repeats.js";
import { findServers, wrappersOf } from "../../reading/wrappers.js";
import { ConfigDocument } from "../../syntax/document.js";
import { loadJsonc } from "../../syntax/parsers.cjs";
import { readBytes } from "../../syntax/read-file.js";
import type { KeyPath } from "../../syntax/syntax.js";
import type { HostFacts } from "../host-facts.js";
import type { Source, SyntaxRule } from "./facts.js";

/** One file of a host, parsed. */
export interface Layer extends Source {
  document?: ConfigDocument;
  root: JsonObject;
  servers: RawServer[];
  /** Servers under a key that the host does not read, each with the finding that says so. */
  misplaced: { server: RawServer; finding: Finding }[];
  /** Why the host does not take the file. */
  refusal?: Finding;
  findings: Finding[];
}

export const placeIn = ({ document, file }: Layer, path: KeyPath): Place => document?.place(path) ?? { file };

/** The sources that exist. A file that is reached twice, as in the home folder, counts where it is first met. */
export function existingSources(sources: Source[], cwd: string): Source[] {
  const seen = new Set<string>();
  return sources.flatMap((source) => {
    if (source.content) return [source];
    return filesAt(resolve(cwd, source.file)).flatMap((file) => {
      const key = JSON.stringify([realpathSync(file), source.wrappers]);
      if (seen.has(key)) return [];
      seen.add(key);
      return [{ ...source, file }];
    });
  });
}

export const isFatal = ({ holds }: Source, { files }: HostFacts): boolean =>
  holds !== "servers" && files.syntax?.value.isFatal === true;

/** The finding for a file that the host does not take. */
export function fileRefusal(source: Source, facts: HostFacts, problem: string, details: Partial<Finding>): Finding {
  const { dialect } = facts;
  const outcome = isFatal(source, facts) ? "refuses this file, and does not start" : "refuses this whole file";
  return {
    rule: "host-refuses-file",
    severity: "error",
    message: `${dialect.name} ${outcome}: ${problem}`,
    ...details,
  };
}

export function openLayer(source: Source, facts: HostFacts): Layer {
  const layer: Layer = { ...source, root: {}, servers: [], misplaced: [], findings: [] };
  if (source.caveat) layer.findings.push({ rule: "not-run", severity: "warning", file: source.file, ...source.caveat });
  try {
    const document = new ConfigDocument(source.file, source.content ?? readBytes(source.file));
    const root = document.parsed.value ?? {};
    if (!isRecord(root)) throw new ConfigError("The file must hold an object", document.placeAt(0));
    Object.assign(layer, { document, root });
    checkSyntax(layer, document, facts);
    findLayerServers(layer, document, facts.dialect);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const { rule, reason, line, column, excerpt, hint = "Correct the file." } = error;
    const { syntax } = facts.files;
    const isEmpty = rule === "no-servers";
    if (isEmpty && !syntax?.value.needsBareJson) return layer;
    const details = { hint: isEmpty ? "Write {} in it." : hint, file: source.file, line, column, excerpt };
    // That we cannot open or decode a file says nothing of what the host does.
    const isVerdict = syntax !== undefined && (isEmpty || rule === "syntax");
    layer.refusal = isVerdict
      ? fileRefusal(layer, facts, reason, details)
      : { rule, severity: "error", message: reason, ...details };
  }
  return layer;
}

const BYTE_ORDER_MARK_STARTS = [0xef, 0xfe, 0xff];

/** Where the text first goes beyond what the host allows. */
function firstExtension(text: string, { allows }: SyntaxRule): number | undefined {
  if (allows === "all") return undefined;
  let first: number | undefined;
  const onError = (_: unknown, offset: number): void => void (first ??= offset);
  loadJsonc().visit(text, { onError }, { disallowComments: allows === "nothing" });
  return first;
}

function checkSyntax(layer: Layer, document: ConfigDocument, facts: HostFacts): void {
  const { syntax } = facts.files;
  if (document.decodingFault) {
    const { message, hint, offset } = document.decodingFault;
    layer.findings.push({ rule: "encoding", severity: "warning", message, hint, ...document.placeAt(offset) });
  }
  if (syntax?.value.needsBareJson && BYTE_ORDER_MARK_STARTS.includes(document.bytes[0] ?? 0)) {
    const details = { hint: "Save it as UTF-8 without one.", ...document.placeAt(0) };
    layer.refusal = fileRefusal(layer, facts, "it starts with a byte order mark", details);
  }
  if (!syntax || document.parsed.isStrict !== false) return;
  const offset = firstExtension(document.parsed.text, syntax.value);
  if (offset === undefined) return;
  const problem = `it has ${document.text[offset] === "/" ? "a comment" : "a trailing comma"}`;
  const details = { hint: "Remove it.", ...document.placeAt(offset) };
  if (syntax.isApproximate) {
    const message = `${facts.dialect.name} may refuse this file: ${problem}`;
    layer.findings.push({ rule: "strict-json", severity: "warning", message, ...details });
  } else {
    layer.refusal = fileRefusal(layer, facts, problem, details);
  }
}

function findLayerServers(layer: Layer, document: ConfigDocument, dialect: Dialect): void {
  const { root, file, holds, wrappers } = layer;
  const clues = cluesOf(root, file, undefined);
  const form = wrappers ? { ...dialect, wrappers, allowsBareMap: false } : dialect;
  const found = holds === "settings" ? { wrappers: [], servers: [] } : findServers(root, form, clues);
  layer.servers = found.servers;
  layer.findings = layer.findings.concat(repeatedKeys(document, found));
  if (layer.isBorrowed) return;

  const ownWrappers = holds === "settings" ? [] : [...wrappersOf(dialect, root), ...found.wrappers];
  const isRead = new Set(ownWrappers.map(String));
  const findings = new Map<string, Finding>();
  for (const server of findServers(root, generic, clues).servers) {
    const wrapper = server.path.slice(0, -1);
    const isSetting = wrapper.length === 0 && (holds !== "servers" || found.wrappers.length > 0) && !clues.isDeclared;
    if (isRead.has(String(wrapper)) || isSetting || !looksLikeEntry(server.raw)) continue;
    const finding = findings.get(String(wrapper)) ?? ignoredWrapper(layer, wrapper, dialect);
    findings.set(String(wrapper), finding);
    layer.misplaced.push({ server, finding });
  }
  layer.findings.push(...findings.values());
  const needsNoServers = holds === "settings" || wrappers !== undefined || layer.prefix !== undefined;
  if (found.wrappers.length > 0 || findings.size > 0 || needsNoServers) return;
  const { rule, reason, hint, line, column } = noServersError(root, document);
  if (rule !== "no-servers")
    layer.findings.push({ rule, severity: "error", message: reason, hint, file, line, column });
}

function ignoredWrapper(layer: Layer, wrapper: KeyPath, dialect: Dialect): Finding {
  const finding = { rule: "host-ignores-file", severity: "error", ...placeIn(layer, wrapper) } as const;
  if (layer.holds === "settings") {
    const hint = `Move them to ${dialect.projectFiles?.[0] ?? "its file of servers"}.`;
    return { ...finding, message: `${dialect.name} does not read servers from this file`, hint };
  }
  const where = wrapper.length > 0 ? `under "${wrapper.join(".")}"` : "without a wrapper key";
  const hint = `Move them under "${wrappersOf(dialect, layer.root)[0]?.join(".")}".`;
  return { ...finding, message: `${dialect.name} does not read servers ${where}`, hint };
}
