import type { Finding, JsonObject } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import { describePlace } from "../../error.js";
import { recordOf } from "../../hosts/helpers.js";
import { readEntry } from "../../reading/entry.js";
import type { Problem } from "../../reading/fields.js";
import type { HostServer } from "../host-config.js";
import type { HostFacts } from "../host-facts.js";
import { type Definition, hasAddress, ignoredKeys, mergedRaw } from "./definitions.js";
import type { FileScope } from "./facts.js";
import { placeIn } from "./layers.js";
import { mergeByKey } from "./merge.js";

export interface Reading {
  facts: HostFacts;
  scope: FileScope;
  settings: JsonObject;
}

export interface ReadServer {
  server: HostServer;
  /** The definition that gives its address. */
  main: Definition;
  findings: Finding[];
}

/** Those of one name's definitions that make up the server. */
export function effectiveDefinitions(all: Definition[], { files }: HostFacts): Definition[] {
  if (files.merging?.value.entries === "by-key") return all;
  const accepted = all.filter(({ refusal, layer }) => !refusal && !layer.refusal);
  const candidates = accepted.length > 0 ? accepted : all;
  const enabled = candidates.filter(({ raw }) => recordOf(raw).disabled !== true);
  return (files.merging?.value.skipsDisabled && enabled.length > 0 ? enabled : candidates).slice(-1);
}

export function overriddenBy(winner: Definition, loser: Definition, { dialect, files }: HostFacts): Finding {
  const other = describePlace(placeIn(winner.layer, winner.path));
  const isKnown = files.merging && !files.merging.isApproximate;
  return {
    rule: "host-overrides",
    severity: isKnown ? "info" : "warning",
    message: isKnown
      ? `${dialect.name} uses the entry at ${other} in place of this one`
      : `The entry at ${other} has the same name, and is the one shown. Which ${dialect.name} uses is not known`,
    hint: "To have both, rename one of them.",
    server: loser.name,
    ...placeIn(loser.layer, loser.path),
  };
}

/** Makes one server of its definitions. `last` has the highest precedence. */
export function readServer(
  definitions: Definition[],
  last: Definition,
  { facts, scope, settings }: Reading,
): ReadServer {
  const { dialect, files } = facts;
  const addressed = definitions.filter(({ raw }) => hasAddress(raw));
  const main = addressed.findLast(({ refusal }) => !refusal) ?? addressed.at(-1) ?? last;
  const { name, layer, path } = main;
  const obey = files.unknownKeys?.value ?? ((raw: JsonObject) => raw);
  const parts = definitions.map((each) => {
    const part = obey(recordOf(each.raw));
    // Of a refused override, only the switch counts.
    return each.refusal && each !== main ? { enabled: part.enabled } : part;
  });
  const obeyed = isRecord(main.raw) ? mergeByKey(parts) : main.raw;
  const root = layer.holds === "servers" ? layer.root : settings;
  const site = { name, raw: obeyed, root, path, file: layer.file, sideFile: scope.sideFile, context: scope };
  const { entry, problems } = readEntry(
    site,
    dialect,
    { file: layer.file, host: dialect.id, path: [...path] },
    layer.document,
  );

  const ownerOf = (key?: string | number): Definition =>
    definitions.findLast(({ raw }) => key !== undefined && Object.hasOwn(recordOf(raw), key)) ?? main;
  const placed = ({ at, ...problem }: Problem): Finding => {
    const owner = ownerOf(at[0]);
    return { ...problem, server: name, ...placeIn(owner.layer, [...owner.path, ...at]) };
  };
  // Where the host's own verdict is known, it says more than the reader's doubts.
  const isRefused = definitions.some(({ refusal }) => refusal);
  const isOutdated = ({ rule }: Problem): boolean =>
    rule === "ignored-key" || rule === "misspelt-key" ? files.unknownKeys !== undefined : isRefused;
  const findings = [
    ...problems.filter((problem) => !isOutdated(problem)).map(placed),
    ...definitions.flatMap((definition) => ignoredKeys(definition, facts)),
  ];

  const server: HostServer = {
    name,
    raw: mergedRaw(definitions),
    written: definitions
      .filter((each) => each.layer.scope !== "system" && each.layer.prefix === undefined)
      .map((each) => ({ file: each.layer.file, path: each.path, raw: recordOf(each.raw) })),
    entry,
    projectFiles: definitions.flatMap((each) => (each.layer.scope === "project" ? each.layer.file : [])),
    state: "on",
    locate(word) {
      const owner = ownerOf(word);
      return owner.layer.document?.placeOfWord(owner.path, word) ?? { file: owner.layer.file };
    },
  };
  const reasonOff = files.switches?.value.reasonOff?.({ name, source: layer, settings, scope });
  if (entry.enabled === false || reasonOff) {
    server.state = "off";
    server.reason = reasonOff ?? entry.disabledReason ?? "It is switched off in its entry.";
  }
  return { server, main, findings };
}

/** A server that is off stays so, since nothing is lost with it. */
export function lose(server: HostServer, reason: string | undefined): void {
  if (server.state !== "on" || reason === undefined) return;
  server.state = "lost";
  server.reason = reason;
}
