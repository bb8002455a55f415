import { dirname, resolve } from "node:path";
import type { Finding, ServerEntry } from "@mcp-rollcall/core";
import { isRecord, mapStrings } from "@mcp-rollcall/core/internal";
import { contextOf, type ContextOptions, type Environment } from "../../context.js";
import { factsOf } from "../../hosts/facts.js";
import { generic } from "../../hosts/generic.js";
import { dialectOf } from "../../hosts/index.js";
import { writtenSecrets } from "../../masking.js";
import { checkForeignReferences } from "../../validation/checks.js";
import { ownValue, parseEnvFile, readReferencedFile } from "../../variables/env-file.js";
import { lookUp } from "../../variables/lookup.js";
import { type Reference, substitute } from "../../variables/references.js";
import { describeMissing, secretsOfReference, tryResolve } from "../../variables/resolve.js";
import { wrapperOf } from "../../wrapping/wrapper.js";
import { checkDesktopPath } from "./desktop-path.js";
import type { HostConfig, HostServer } from "../host-config.js";
import type { StartFacts, StartRefusal, StartScope } from "./facts.js";
import { filling, keepWhere } from "./rules.js";

export interface LaunchOptions extends ContextOptions {
  inputs?: Record<string, string | undefined>;
}

/** A server as its host would start it. */
export interface HostLaunch {
  /** Filled in and literal, with an absolute folder. Its `env` is only the entry's own. */
  entry: ServerEntry;
  /** What the server gets besides. */
  inherited: Environment;
  /** The host's own environment: the shell's, with its env file loaded. */
  hostEnv: Environment;
  /** The env file that the host has loaded. */
  envFile?: string;
  /** Milliseconds that the host waits, which may be `Infinity`. Absent if that is not known. */
  timeout?: number;
  timeoutRemedy?: string;
  /** The secrets of the entry as it is written, such as a reference's default, and those that references put into it. */
  secrets: string[];
  refusal?: StartRefusal;
  /** What is plain without starting it. */
  findings: Finding[];
}

/** The fields of an entry that say how to reach its server. */
const FILLED_FIELDS = ["command", "env", "cwd", "url", "headers"] as const;

/** Works out one server's launch, and notes what its references gave. */
class Launcher {
  readonly #facts: StartFacts;
  readonly #options: LaunchOptions;
  readonly #scope: StartScope;
  readonly #secrets: string[] = [];
  readonly #unset = new Map<string, Reference>();

  constructor(config: HostConfig, server: HostServer, options: LaunchOptions) {
    const { env, cwd, home } = contextOf(options);
    this.#facts = factsOf(config.host)?.start ?? {};
    this.#options = options;
    this.#scope = { env, cwd: resolve(cwd), home, server, config, valueOf: (reference) => this.#valueOf(reference) };
  }

  launch(): HostLaunch {
    const facts = this.#facts;
    const scope = this.#scope;
    const envFile = this.#loadEnvFile();
    const entry = this.#filledEntry();
    const filledEnv = entry.env ?? {};
    const ownEnv = facts.entryEnv?.value.apply(filledEnv, scope) ?? filledEnv;
    const passed = facts.inherited?.value.pass(scope) ?? scope.env;
    // A variable that the entry sets to nothing is not inherited either.
    const inherited = keepWhere(passed, (name) => !Object.hasOwn(ownEnv, name) || ownEnv[name] !== undefined);

    if (entry.command) {
      entry.env = keepWhere(ownEnv, () => true) as Record<string, string>;
      entry.cwd = resolve(facts.folder?.value(scope) ?? scope.cwd, entry.cwd ?? ".");
    }
    const dropped = entry.command ? Object.keys(filledEnv).filter((name) => !Object.hasOwn(ownEnv, name)) : [];
    return {
      entry,
      inherited,
      hostEnv: scope.env,
      envFile,
      timeout: facts.timeout?.value.of(scope),
      timeoutRemedy: facts.timeout?.value.remedy,
      secrets: [...writtenSecrets(scope.server.entry).map(({ value }) => value), ...this.#secrets],
      refusal: facts.requirements?.value(scope) ?? this.#missingInput(),
      findings: [...this.#referenceFindings(), ...this.#droppedFindings(dropped), ...this.#pathFindings(entry)],
    };
  }

  #loadEnvFile(): string | undefined {
    const rule = this.#facts.envFile?.value;
    const file = rule?.find(this.#scope);
    if (!rule || !file) return undefined;
    const { text } = readReferencedFile(file);
    if (text === undefined) return undefined;
    this.#scope.env = rule.load(parseEnvFile(text), file, this.#scope);
    return file;
  }

  #filledEntry(): ServerEntry {
    const scope = this.#scope;
    // Whether the server is on is the host's decision, and has been made.
    const { enabled, disabled, envHeaders, envFile, requiredEnv, timeout, ...entry } = scope.server.entry;
    if (entry.literal === true) return entry;
    // Of a host whose ways are not known, we know at least which references it documents.
    const fill = this.#facts.references?.value ?? filling((dialectOf(scope.config.host) ?? generic).variables, "kept");
    for (const field of FILLED_FIELDS) {
      if (entry[field] === undefined) continue;
      Object.assign(entry, { [field]: mapValues(entry[field], (text) => fill(text, field, scope)) });
    }
    if (isRecord(envHeaders)) entry.headers = { ...entry.headers, ...this.#headersFromVariables(envHeaders) };
    return { ...entry, literal: true };
  }

  /** A header whose variable is not set is left out. */
  #headersFromVariables(templates: Record<string, unknown>): Record<string, string> {
    const filled = Object.entries(templates).map(([name, template]) => {
      return [name, substitute(String(template), (reference) => this.#valueOf(reference))] as const;
    });
    return Object.fromEntries(filled.filter(([name, value]) => value !== templates[name]));
  }

  #valueOf(reference: Reference): string | undefined {
    const { env, cwd, home, server, config } = this.#scope;
    const { entry } = server;
    const configFolder = entry.source?.file && dirname(entry.source.file);
    const folders = { workspace: cwd, configFolder, home };
    let value: string | undefined;
    if (reference.kind !== "env") {
      value = lookUp(reference, { ...folders, entry, env, inputs: this.#options.inputs }).value;
    } else {
      // The form ${env:NAME} means the environment alone, and never a value that the host supplies.
      const supplied =
        reference.syntax === "env" ? undefined : dialectOf(config.host)?.supplyVariable?.(reference, folders);
      value = ownValue(env, reference.name) ?? supplied?.value;
    }
    if (value !== undefined) this.#secrets.push(...secretsOfReference(reference, value, entry));
    else if (reference.fallback === undefined) this.#unset.set(reference.name, reference);
    return value;
  }

  #missingInput(): StartRefusal | undefined {
    const input = [...this.#unset.values()].find(({ kind }) => kind === "input");
    if (!input) return undefined;
    const message = `${this.#scope.config.name} asks for the input ${input.name}, and its answer is not known here`;
    return { message, hint: describeMissing(input).hint, isOursOnly: true };
  }

  #referenceFindings(): Finding[] {
    const { server, env, cwd } = this.#scope;
    // A bare $word is as often part of a password or a shell script as it is a reference.
    const unset = [...this.#unset.values()].filter(({ kind, syntax, name }) => {
      return kind !== "input" && (syntax !== "bare" || name === name.toUpperCase());
    });
    const foreign = checkForeignReferences(
      server.entry,
      tryResolve(server.entry, { env, cwd, inputs: this.#options.inputs }),
    );
    return [
      ...unset.map((reference) => ({ rule: "unset-variable", ...describeMissing(reference), word: reference.text })),
      ...foreign,
    ].map(({ word, ...finding }) => ({ ...finding, severity: "warning", ...server.locate(word) }));
  }

  #droppedFindings(names: string[]): Finding[] {
    const { config, server } = this.#scope;
    return names.map((name) => ({
      rule: "host-drops-variable",
      severity: "warning",
      message: `${config.name} drops ${name} from the entry's env`,
      hint: this.#facts.entryEnv?.value.remedy,
      ...server.locate(name),
    }));
  }

  #pathFindings(entry: ServerEntry): Finding[] {
    const { command: [program] = [], env = {}, cwd = "." } = entry;
    const { config, server } = this.#scope;
    if (!program || this.#facts.searchPath?.value !== "desktop") return [];
    const [behindProxy] = wrapperOf(entry)?.command ?? [];
    const finding =
      checkDesktopPath(config.name, program, this.#scope.env, env, cwd) ??
      (behindProxy && checkDesktopPath(config.name, behindProxy, this.#scope.env, env, cwd, true));
    return finding ? [{ ...finding, ...server.locate("command") }] : [];
  }
}

/** Unlike `mapStrings`, it leaves the names of variables and headers alone. */
export function mapValues(value: unknown, change: (text: string) => string): unknown {
  if (!isRecord(value)) return mapStrings(value, change);
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, mapStrings(each, change)]));
}

/** How the host would start a server. It reads env files, and starts nothing. */
export function launchAsHost(config: HostConfig, server: HostServer, options: LaunchOptions = {}): HostLaunch {
  return new Launcher(config, server, options).launch();
}
