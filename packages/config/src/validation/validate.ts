import { existsSync } from "node:fs";
import type { ServerEntry } from "@mcp-rollcall/core";
import { nearest } from "@mcp-rollcall/core/internal";
import { contextOf } from "../context.js";
import type { ConfigError } from "../error.js";
import { generic } from "../hosts/generic.js";
import { dialectOf } from "../hosts/index.js";
import { type Config, readConfig, type ReadOptions } from "../reading/config.js";
import type { ConfigFinding } from "../rules.js";
import { describeMissing, type ResolveOptions, tryResolve } from "../variables/resolve.js";
import { canRun } from "./command.js";
import { maskerOf, sendsCredentialsInClear, writtenSecrets } from "./secrets.js";

/** An entry as it may be shown: without env and headers, and with written secrets masked. */
export type ServerSummary = Pick<
  ServerEntry,
  "type" | "enabled" | "disabledReason" | "command" | "url" | "timeout" | "allow" | "deny" | "autoApprove" | "source"
>;

export interface Validation {
  servers: Record<string, ServerSummary>;
  findings: ConfigFinding[];
}

export interface ValidateOptions extends ReadOptions, Omit<ResolveOptions, "onSecret"> {
  /** Whether a transport of the caller's takes an entry of an unusual type. */
  isClaimed?: (entry: ServerEntry) => boolean;
}

export function summarise(entry: ServerEntry): ServerSummary {
  const { type, enabled, disabledReason, command, url, timeout, allow, deny, autoApprove, source } = entry;
  const mask = maskerOf(entry);
  const summary = {
    type,
    enabled,
    disabledReason,
    command: command?.map(mask),
    url: url && mask(url),
    timeout,
    allow,
    deny,
    autoApprove,
    source,
  };
  return Object.fromEntries(Object.entries(summary).filter(([, value]) => value !== undefined));
}

/** Finds what is wrong with a config. It starts nothing and connects to nothing. Throws only what `readConfig` does. */
export function validateConfig(input: string | object, options: ValidateOptions = {}): Validation {
  const config = readConfig(input, options);
  const servers = Object.entries(config.servers).map(([name, entry]) => [name, summarise(entry)] as const);
  return { servers: Object.fromEntries(servers), findings: findingsOf(config, options) };
}

export function findingOfError({ rule, reason, file, line, column, hint, excerpt }: ConfigError): ConfigFinding {
  return { rule, severity: "error", message: reason, hint, file, line, column, excerpt };
}

/** What reading turned up, and what only a look at this machine can tell, in the file's order. */
export function findingsOf(config: Config, options: ValidateOptions = {}): ConfigFinding[] {
  const found = Object.entries(config.servers).flatMap(([server, entry]) => {
    const mask = maskerOf(entry);
    return [...examine(entry, options)].map(({ word, message, hint, ...rest }): ConfigFinding => {
      return {
        severity: "warning",
        ...rest,
        message: mask(message),
        server,
        hint: mask(hint),
        ...config.locate(server, word),
      };
    });
  });
  return [...config.findings, ...found].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

interface Observation extends Pick<ConfigFinding, "rule" | "message"> {
  severity?: ConfigFinding["severity"];
  hint: string;
  word?: string;
}

const HOW_TO_REFER = {
  plain: "${NAME}",
  env: "${env:NAME}",
  braces: "{env:NAME}",
  double: "${{ secrets.NAME }}",
} as const;

function* examine(written: ServerEntry, options: ValidateOptions): Generator<Observation> {
  const dialect = dialectOf(written.source?.host) ?? generic;
  const form = Object.entries(HOW_TO_REFER).find(([syntax]) => dialect.variables.some((each) => each === syntax))?.[1];
  for (const where of new Set(
    writtenSecrets(written).flatMap(({ value, where }) => (value.length >= 8 ? where : [])),
  )) {
    const hint = form ? `Keep it in the environment, and write ${form}.` : "Keep this file out of version control.";
    yield { rule: "secret-in-file", message: `A secret is written into the file, in ${where}`, hint, word: where };
  }
  if (written.enabled === false || written.invalid) return;

  const { entry, missing, foreign } = tryResolve(written, options);
  for (const reference of new Map(missing.map((each) => [each.name, each])).values()) {
    yield {
      rule: "unset-variable",
      ...describeMissing(reference),
      word: reference.text,
      ...(reference.kind === "input" && { severity: "info" }),
    };
  }
  for (const { text, name, syntax } of new Map(foreign.map((each) => [each.text, each])).values()) {
    // A shell or a launcher may fill these in by itself.
    if (
      syntax === "bare" ||
      (written.command?.some((word) => word.includes(text)) && (written.env?.[name] || written.command.includes("-c")))
    )
      continue;
    yield {
      rule: "foreign-variable",
      message: `${dialect.name} does not fill in ${text} here`,
      hint: form ? `It reads ${form}.` : "Write the value.",
      word: text,
    };
  }
  if (sendsCredentialsInClear(entry)) {
    yield {
      rule: "insecure-http",
      message: "Credentials go to another machine over plain http",
      hint: "Use https://.",
      word: "http:",
    };
  }
  if (written.headersHelper) {
    yield {
      rule: "not-run",
      message: "headersHelper is not run, so its headers will be missing",
      hint: "Add them under headers.",
      word: "headersHelper",
    };
  }
  if (!["stdio", "http", "sse"].includes(entry.type ?? "") && !options.isClaimed?.(entry)) {
    const near = nearest(entry.type ?? "", ["stdio", "http", "sse", "streamable-http", "local", "remote"]);
    const hint = near ? `Did you mean "${near}"?` : "It needs a plugin.";
    yield {
      rule: "unknown-type",
      message: `No built-in transport has the type "${entry.type}"`,
      hint,
      word: entry.type,
      ...(near && { severity: "error" }),
    };
  }
  if (
    entry.type !== "stdio" ||
    missing.some(({ text }) => written.command?.[0]?.includes(text) || written.cwd?.includes(text))
  )
    return;
  const [program = "", shown = ""] = [entry.command?.[0], written.command?.[0]];
  if (entry.cwd && !existsSync(entry.cwd)) {
    yield {
      rule: "missing-folder",
      message: `The working folder ${written.cwd} does not exist`,
      hint: "Correct cwd.",
      word: "cwd",
    };
  } else if (!canRun(program, { ...contextOf(options).env, ...entry.env }, entry.cwd)) {
    const isLine = /^[^\s\\/]+\s/.test(program);
    const problem = /[\\/]/.test(program) && !isLine ? "does not exist, or is not executable" : "is not on PATH";
    const hint = isLine
      ? 'Put only the program in "command", and the rest in "args".'
      : "Install it, or give its full path.";
    yield { rule: "command-not-found", message: `The command ${shown} ${problem}`, hint, word: "command" };
  }
}
