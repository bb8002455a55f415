// Apart from the other checks, since it loads every host's facts.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding } from "@mcp-rollcall/core";
import { readAsHost } from "../as-host/files/read.js";
import type { HostConfig } from "../as-host/host-config.js";
import { contextOf } from "../context.js";
import { placesOf } from "../discovery.js";
import { factsOf } from "../hosts/facts.js";
import { type Config, readConfig } from "../reading/config.js";
import { summarise } from "../summary.js";
import { projectOf } from "../variables/workspace.js";
import { findingsOf, type ValidateOptions, type Validation } from "./validate.js";

const MISTAKES = ["host-refuses-file", "host-refuses-entry", "host-ignores-file", "host-ignores-key"];
/** What the reader suspects. The host's verdict on the same place says more. */
const DOUBTS = ["wrong-type", "ignored-key", "missing-type", "missing-address", "ambiguous-entry", "timeout-unit"];

/** Finds what is wrong with a config. It starts nothing and connects to nothing. Throws only what `readConfig` does. */
export function validateConfig(input: string | object, options: ValidateOptions = {}): Validation {
  const config = readConfig(input, options);
  const servers = Object.entries(config.servers).map(([name, entry]) => [name, summarise(entry)] as const);
  return { servers: Object.fromEntries(servers), findings: findingsWithHost(config, options) };
}

/** Gives nothing unless the file's host is certain, and we know what it does. */
function readByOwnHost({ host, servers }: Config, file: string, options: ValidateOptions): HostConfig | undefined {
  const facts = factsOf(host);
  const isGuess = Object.values(servers).some(({ source }) => source?.hostIsGuess);
  if (!facts || isGuess || (options.content === undefined && !existsSync(file))) return undefined;
  const context = contextOf(options);
  const mayOverride = facts.files.merging?.value.entries === "by-key" && projectOf({ file, host }, context.home);
  const userFiles = mayOverride ? (facts.dialect.userFiles?.(placesOf(context, process.platform)) ?? []) : [];
  const below = userFiles.filter((each) => each !== file && existsSync(each)).map((each) => ({ file: each }));
  const content = options.content === undefined ? undefined : Buffer.from(options.content);
  return readAsHost(host, { cwd: options.cwd, env: options.env, files: [...below, { file, content }] });
}

const placeKey = ({ line, column }: Finding): string => `${line}:${column}`;

/** As `findingsOf`, with the mistakes that the file's host refuses or ignores. Each mistake is reported once. */
export function findingsWithHost(config: Config, options: ValidateOptions = {}): Finding[] {
  const own = findingsOf(config, options);
  if (config.file === undefined) return own;
  const file = resolve(contextOf(options).cwd, config.file);
  const asHost = readByOwnHost(config, file, options);
  if (!asHost) return own;

  const failed = new Set(own.filter(({ severity }) => severity === "error").map(({ server }) => server));
  const mistakes = asHost.findings
    .filter((finding) => finding.file === file && MISTAKES.includes(finding.rule))
    .filter(({ rule, server }) => rule !== "host-refuses-entry" || !failed.has(server))
    .map((finding) => ({ ...finding, file: config.file }));
  const judged = new Set(mistakes.map(placeKey));
  const isSyntaxJudged = mistakes.some(({ rule, server }) => rule === "host-refuses-file" && server === undefined);
  const completedBelow = asHost.servers.filter(({ entry }) => !entry.invalid && entry.source?.file !== file);
  const overrides = new Set(completedBelow.map(({ name }) => name));
  const isOutdated = (finding: Finding): boolean => {
    const { rule, server } = finding;
    if (finding.file !== config.file) return false;
    if (rule === "strict-json") return isSyntaxJudged;
    if (rule === "missing-address" && server !== undefined && overrides.has(server)) return true;
    return DOUBTS.includes(rule) && judged.has(placeKey(finding));
  };
  return [...own.filter((finding) => !isOutdated(finding)), ...mistakes].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
