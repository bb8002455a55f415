import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Finding, JsonObject } from "@mcp-rollcall/core";
import { valueAt } from "../../syntax/syntax.js";
import type { HostConfig, HostServer } from "../host-config.js";
import type { HostFacts } from "../host-facts.js";
import { type Definition, definitionOf, groupByName, refuseMistakes } from "./definitions.js";
import type { FileScope, Refusal } from "./facts.js";
import { isFatal, type Layer, placeIn } from "./layers.js";
import { mergeByKey } from "./merge.js";
import { effectiveDefinitions, lose, overriddenBy, type Reading, readServer } from "./server.js";

/** Servers that the host never gets to see, and why. */
interface Unread {
  definition: Definition;
  reason: string;
}

function settingsOf(layers: Layer[], { files }: HostFacts): JsonObject {
  const roots = layers
    .filter(({ holds, refusal }) => holds !== "servers" && (!refusal || files.syntax?.value.isFatal))
    .map(({ root }) => root);
  return mergeByKey(roots, files.merging?.value.lists);
}

const definitionsOf = (layer: Layer): Definition[] => layer.servers.map((server) => definitionOf(server, layer));

const untrusted = (refusal: Refusal): Finding => ({ rule: "host-untrusted", severity: "warning", ...refusal });

/** The files that the host passes over, each with the reason. */
function skippedLayers(layers: Layer[], { facts, scope, settings }: Reading, isNamed: boolean): Map<Layer, Finding> {
  const exclusive = layers.find(({ isExclusive }) => isExclusive);
  const trust = isNamed ? undefined : facts.files.trust?.value;
  const skipped = new Map<Layer, Finding>();
  for (const layer of layers) {
    const folder = dirname(dirname(layer.file));
    const distrust = layer.scope === "project" ? trust?.refuse(folder, settings, scope) : undefined;
    if (distrust) skipped.set(layer, untrusted({ ...distrust, file: layer.file }));
    if (exclusive && layer !== exclusive && layer.holds !== "settings") {
      const message = `${facts.dialect.name} takes its servers from ${exclusive.file} alone`;
      const hint = "Ask your administrator to add these servers there.";
      skipped.set(layer, { rule: "host-ignores-file", severity: "warning", message, hint, file: layer.file });
    }
  }
  return skipped;
}

/** What keeps every server of the host from starting, apart from a refused file. */
function generalStop({ facts, scope, settings }: Reading, isNamed: boolean): Finding | undefined {
  const { trust, switches } = facts.files;
  const distrust = !isNamed && trust?.value?.stopsAll ? trust.value.refuse(scope.cwd, settings, scope) : undefined;
  if (distrust) return untrusted(distrust);
  const fault = switches?.value.fault?.(scope);
  return fault && { rule: "host-refuses-file", severity: "error", ...fault };
}

function readGroup(all: Definition[], reading: Reading, isNamed: boolean, findings: Finding[]): HostServer | [] {
  const { facts, scope, settings } = reading;
  const definitions = effectiveDefinitions(all, facts);
  const last = definitions.at(-1);
  if (!last) return [];
  const { server, main, findings: own } = readServer(definitions, last, reading);
  for (const finding of own) findings.push(finding);
  for (const other of all) {
    const isHidden = !definitions.includes(other) && !other.refusal && !other.layer.refusal;
    if (isHidden && !isDeepStrictEqual(other.raw, last.raw)) findings.push(overriddenBy(last, other, facts));
  }
  lose(server, (main.refusal ?? main.layer.refusal)?.message ?? server.entry.invalid);
  if (isNamed || server.state !== "on" || main.layer.scope !== "project") return server;

  const pending = facts.files.approval?.value({ name: server.name, source: main.layer, settings, scope });
  if (pending) findings.push({ ...untrusted(pending), server: server.name, ...placeIn(main.layer, main.path) });
  lose(server, pending?.message);
  return server;
}

function unreadServers(unread: Unread[], taken: HostServer[], reading: Reading): HostServer[] {
  const names = new Set(taken.map(({ name }) => name));
  return unread.flatMap(({ definition, reason }) => {
    if (names.has(definition.name)) return [];
    names.add(definition.name);
    const { server } = readServer([definition], definition, reading);
    lose(server, reason);
    return [server];
  });
}

/** Does with a host's files what the host does. `isNamed`: the user named them, so they need no trust. */
export function assemble(found: Layer[], facts: HostFacts, scope: FileScope, isNamed: boolean): HostConfig {
  const ownSettings = settingsOf(
    found.filter((layer) => layer.scope !== "project"),
    facts,
  );
  const beforeTrust = { facts, scope, settings: ownSettings };
  const skipped = skippedLayers(found, beforeTrust, isNamed);
  const layers = found.filter((layer) => !skipped.has(layer));
  const groups = [...groupByName(layers.flatMap(definitionsOf)).values()];
  const findings = [
    ...layers.flatMap((layer) => [layer.refusal ?? [], layer.findings].flat()),
    ...groups.flatMap((group) => refuseMistakes(group, facts)),
  ];
  const reading = { facts, scope, settings: settingsOf(layers, facts) };
  const read = groups.flatMap((group) => readGroup(group, reading, isNamed, findings));
  const unread = [
    ...[...skipped].flatMap(([layer, { message }]) =>
      definitionsOf(layer).map((definition) => ({ definition, reason: message })),
    ),
    ...layers.flatMap((layer) =>
      layer.misplaced.map(({ server, finding }) => ({
        definition: definitionOf(server, layer),
        reason: finding.message,
      })),
    ),
  ];
  const servers = [...read, ...unreadServers(unread, read, reading)];

  const stop = servers.some(({ state }) => state !== "off") ? generalStop(beforeTrust, isNamed) : undefined;
  if (stop) findings.push(stop);
  for (const [layer, finding] of skipped)
    if (layer.servers.length > 0 && stop?.rule !== finding.rule) findings.push(finding);
  const fatal = layers.find((layer) => layer.refusal?.rule === "host-refuses-file" && isFatal(layer, facts));
  const steering = layers.filter(({ root, steeringKeys }) => steeringKeys?.some((path) => valueAt(root, path)));
  for (const server of servers) {
    lose(server, fatal ? `${facts.dialect.name} does not start, since it refuses ${fatal.file}` : stop?.message);
    server.projectFiles = isNamed ? [] : [...new Set([...server.projectFiles, ...steering.map(({ file }) => file)])];
  }

  const { id: host, name } = facts.dialect;
  const files = [...new Set(found.map(({ file }) => file))];
  // One file may be two layers.
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return { host, name, files, settings: reading.settings, servers, findings: [...distinct.values()] };
}
