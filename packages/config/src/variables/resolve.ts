import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { parseEnv } from "node:util";
import { RollcallError, type ServerEntry } from "@mcp-rollcall/core";
import { isRecord, mapStrings, secretsOfValue } from "@mcp-rollcall/core/internal";
import { contextOf, type ContextOptions } from "../context.js";
import type { VariableSyntax } from "../hosts/dialect.js";
import { generic } from "../hosts/generic.js";
import { stringsOf } from "../hosts/helpers.js";
import { dialectOf } from "../hosts/index.js";
import { decode } from "../syntax/encoding.js";
import { type Reference, substitute } from "./references.js";
import { projectOf } from "./workspace.js";

export interface ResolveOptions extends ContextOptions {
  /** Values for `${input:id}`. */
  inputs?: Record<string, string | undefined>;
  onSecret?: (value: string) => void;
  /** Gives what to put in place of a variable's, an input's or a file's value. */
  standIn?: (name: string) => string;
}

export interface Resolution {
  entry: ServerEntry;
  /** References that have no value. */
  missing: Reference[];
  /** References in a syntax that the entry's host leaves as it is. */
  foreign: Reference[];
}

/** These say nothing about how to connect, or are filled in by their own rule. */
const NEVER_EXPANDED = new Set([
  "source",
  "allow",
  "deny",
  "autoApprove",
  "invalid",
  "disabledReason",
  "description",
  "inputs",
  "envHeaders",
  "headersHelper",
]);

const own = <Value>(map: Record<string, Value> | undefined, key: string): Value | undefined =>
  map && Object.hasOwn(map, key) ? map[key] : undefined;

function readText(file: string): string | undefined {
  try {
    return decode(readFileSync(file)).text;
  } catch {
    return undefined;
  }
}

/** Whether there is surely nothing to fill in, as in a registry's list of thousands of URLs. */
function isPlain(entry: ServerEntry): boolean {
  return Object.entries(entry).every(([key, value]) =>
    typeof value === "string" ? !/[${]/.test(value) : typeof value !== "object" || key === "source",
  );
}

/** Fills in what can be, and reports what cannot. It reads env files, and starts nothing. */
export function tryResolve(written: ServerEntry, options: ResolveOptions = {}): Resolution {
  if (written.literal === true && written.command && options.cwd !== undefined) {
    return { entry: { ...written, cwd: resolve(options.cwd, written.cwd ?? ".") }, missing: [], foreign: [] };
  }
  if (written.literal === true || isPlain(written)) return { entry: written, missing: [], foreign: [] };
  const { source } = written;
  const { inputs, onSecret, standIn } = options;
  const { cwd, env, home: homeFolder } = contextOf(options);
  const dialect = dialectOf(source?.host) ?? generic;
  const syntaxes = new Set<VariableSyntax>([...dialect.variables, ...(source?.hostIsGuess ? generic.variables : [])]);
  const project = projectOf(source ?? {}, homeFolder);
  const workspace = project ?? resolve(cwd);
  const folder = source?.file ? dirname(source.file) : workspace;
  const missing: Reference[] = [];
  const foreign: Reference[] = [];
  const home = (path: string): string => path.replace(/^~(?=$|[\\/])/, () => homeFolder);

  function lookUp({ kind, name, syntax }: Reference): string | undefined {
    if (kind === "file") return readText(resolve(folder, home(name)))?.trim();
    if (kind === "editor") return editorValue(name, workspace, homeFolder);
    if (kind === "input") {
      const declared = isRecord(written.inputs) ? written.inputs[name] : undefined;
      return (
        own(inputs, name) ?? (isRecord(declared) && typeof declared.default === "string" ? declared.default : undefined)
      );
    }
    // Launchers such as mcp-remote fill in their arguments from the entry's own env.
    const local = own(written.env, name);
    const dotEnv = (): string | undefined =>
      syntax === "double" ? continueSecret(name, workspace, homeFolder) : undefined;
    return (
      own(env, name) ??
      (local?.includes("$") ? undefined : local) ??
      hostValue(name, folder, workspace, source?.file) ??
      dotEnv()
    );
  }
  function valueOf(reference: Reference): string | undefined {
    const { kind, name, fallback } = reference;
    const found = lookUp(reference);
    if (standIn && found && kind !== "editor") return standIn(name);
    const value = fallback === undefined ? found : found || substitute(fallback, valueOf);
    if (value === undefined) missing.push(reference);
    else if (kind === "file" || (kind === "input" && isPassword(written, name))) onSecret?.(value);
    else for (const secret of secretsOfValue(name, value)) onSecret?.(secret);
    return value;
  }
  const expand = ([key, value]: [string, unknown]): [string, unknown] => {
    const isExpanded = source?.hostIsGuess || (dialect.variableFields?.includes(key) ?? true);
    const inSyntax = (reference: Reference): string | undefined =>
      isExpanded && syntaxes.has(reference.syntax) ? valueOf(reference) : void foreign.push(reference);
    return [
      key,
      NEVER_EXPANDED.has(key)
        ? value
        : mapStrings(value, (text) => substitute(text, inSyntax, dialect === generic || source?.hostIsGuess)),
    ];
  };

  const entry: ServerEntry = Object.fromEntries(Object.entries(written).map(expand));
  if (isRecord(written.envHeaders)) {
    entry.headers = {
      ...entry.headers,
      ...mapStrings(written.envHeaders as Record<string, string>, (text) => substitute(text, valueOf)),
    };
  }
  for (const name of stringsOf(written.requiredEnv)) valueOf({ kind: "env", name, syntax: "plain", text: name });
  if (entry.command) {
    if (syntaxes.has("tilde")) entry.command = entry.command.map((word, index) => (index === 0 ? home(word) : word));
    if (project ?? entry.cwd ?? options.cwd) entry.cwd = resolve(workspace, home(entry.cwd ?? "."));
    if (typeof entry.envFile === "string") {
      const file = resolve(workspace, home(entry.envFile));
      const text = readText(file);
      if (text === undefined) missing.push({ kind: "file", name: file, syntax: "plain", text: "envFile" });
      else entry.env = { ...(parseEnv(text) as Record<string, string>), ...entry.env };
    }
  }
  return { entry, missing, foreign };
}

/** The entry, ready to connect to. Throws `missing-variable`, naming all that has no value. */
export function resolveEntry(written: ServerEntry, options?: ResolveOptions): ServerEntry {
  const { entry, missing } = tryResolve(written, options);
  const [first] = missing;
  if (!first) return entry;
  const message = [...new Set(missing.map((reference) => describeMissing(reference).message))].join("; ");
  throw new RollcallError("missing-variable", message, { hint: describeMissing(first).hint });
}

export function describeMissing({ kind, name }: Reference): { message: string; hint: string } {
  if (kind === "input")
    return { message: `The input ${name} has no value`, hint: `Give it with --input ${name}=VALUE.` };
  if (kind === "file") return { message: `The file ${name} cannot be read`, hint: "Create it, or correct the path." };
  return { message: `The variable ${name} is not set`, hint: `Set it in the environment: export ${name}=…` };
}

export function isPassword({ inputs }: ServerEntry, id: string): boolean {
  const declared = isRecord(inputs) ? inputs[id] : undefined;
  return isRecord(declared) && declared.password === true;
}

function editorValue(name: string, workspace: string, home: string): string {
  if (name === "userHome") return home;
  if (name === "pathSeparator" || name === "/") return sep;
  return name === "workspaceFolderBasename" ? basename(workspace) : workspace;
}

/** What Claude Code sets for a plugin. */
function hostValue(name: string, folder: string, workspace: string, file: string | undefined): string | undefined {
  if (!file) return undefined;
  if (name === "CLAUDE_PLUGIN_ROOT") return basename(folder) === ".claude-plugin" ? dirname(folder) : folder;
  return name === "CLAUDE_PROJECT_DIR" ? workspace : undefined;
}

function continueSecret(name: string, workspace: string, home: string): string | undefined {
  const files = [workspace, join(workspace, ".continue"), join(home, ".continue")].map((each) => join(each, ".env"));
  return files
    .map((file) => own(parseEnv(readText(file) ?? "") as Record<string, string>, name))
    .find((value) => value !== undefined);
}
