import { isRecord } from "@mcp-rollcall/core/internal";
import { stringsOf } from "../hosts/helpers.js";
import { type Draft, refusal } from "./translate-draft.js";
import {
  referencesIn,
  respell,
  soleVariable,
  type Template,
  templateOf,
  translateText,
} from "./translate-references.js";

const referenceTo = (name: string): Template => ({ text: `\${${name}}`, syntaxes: ["plain"] });

/** Writes where the server is: its transport, its command or URL, and what goes with those. */
export function writeAddress(draft: Draft): void {
  const { entry, form, raw } = draft;
  const type = entry.type ?? (entry.command ? "stdio" : "http");
  const keys = Object.hasOwn(form.transports, type) ? form.transports[type] : undefined;
  if (!keys) {
    const known = Object.keys(form.transports).join(", ");
    throw refusal(draft, `its file cannot hold a server of type ${type}`, `It takes: ${known}.`);
  }
  Object.assign(raw, keys);
  if (type === "stdio") writeProcess(draft);
  else writeRemote(draft);
}

function writeProcess(draft: Draft): void {
  const { entry, from, to, form, raw, notes } = draft;
  const argv = (entry.command ?? []).map((word) => translateText(draft, "command", "the command", word));
  const [program, ...args] = argv;
  if (!program) throw refusal(draft, "it has no command");
  if (program.startsWith("~") && from.variables.includes("tilde") && from !== to) {
    throw refusal(draft, "it does not expand the ~ in the command", "Write the whole path first.");
  }
  if (form.command === "list") raw.command = argv;
  // mcporter splits a lone string at its spaces.
  else if (to.id === "mcporter" && args.length === 0 && /[ "'\\]/.test(program)) raw.command = argv;
  else Object.assign(raw, { [form.command ?? "command"]: program, args });
  writeEnvironment(draft);
  writePath(draft, "cwd", to.keys.includes("cwd") && !form.ignoresCwd);
  writePath(draft, "envFile", to.keys.includes("envFile"));
  if (Object.keys(entry.headers ?? {}).length > 0) notes.push("The headers are left out: a command takes none.");
}

function writePath(draft: Draft, key: "cwd" | "envFile", isObeyed: boolean): void {
  const { entry, to, raw, notes } = draft;
  const path = entry[key];
  if (typeof path !== "string") return;
  const isDefault = key === "cwd" && path === "${workspaceFolder}" && !to.variables.includes("editor");
  if (isDefault) notes.push(`"cwd" is left out: ${to.name} has no ${path}, and chooses the folder itself.`);
  else if (isObeyed) raw[key] = translateText(draft, key, `"${key}"`, path);
  else notes.push(`"${key}" is left out: ${to.name} does not read it. The server may not start without it.`);
}

/** The variables that Codex and Goose hand on by name. */
function passedVariables({ entry }: Draft): string[] {
  const items: unknown[] = Array.isArray(entry.env_vars) ? entry.env_vars : [];
  return [...stringsOf(items.map((item) => (isRecord(item) ? item.name : item))), ...stringsOf(entry.requiredEnv)];
}

function writeEnvironment(draft: Draft): void {
  const { entry, form, raw } = draft;
  const templates = new Map(passedVariables(draft).map((name) => [name, referenceTo(name)]));
  for (const [name, text] of Object.entries(entry.env ?? {})) templates.set(name, templateOf(draft, "env", text));
  const passed: string[] = [];
  const values: [string, string][] = [];
  for (const [name, template] of templates) {
    if (form.passedVariables && soleVariable(template) === name) passed.push(name);
    else values.push([name, respell(draft, "env", `the value of ${name}`, template)]);
  }
  if (values.length > 0) raw[form.env ?? "env"] = Object.fromEntries(values);
  if (form.passedVariables && passed.length > 0) raw[form.passedVariables] = passed;
}

function headersOf(draft: Draft): Map<string, Template> {
  const { headers = {}, envHeaders } = draft.entry;
  const templates = new Map(Object.entries(headers).map(([name, text]) => [name, templateOf(draft, "headers", text)]));
  for (const [name, text] of Object.entries(isRecord(envHeaders) ? envHeaders : {})) {
    if (typeof text === "string") templates.set(name, { text, syntaxes: ["plain"] });
  }
  return templates;
}

function writeRemote(draft: Draft): void {
  const { entry, to, form, raw, notes } = draft;
  if (!entry.url) throw refusal(draft, "it has no URL");
  const url = templateOf(draft, "url", entry.url);
  raw[form.url ?? "url"] = respell(draft, "url", "the URL", url);
  const headers = headersOf(draft);
  if (to.id === "codex") moveVariablesToCodexKeys(draft, headers);
  const written = [...headers].map(([name, template]): [string, string] => [
    name,
    respell(draft, "headers", `the header ${name}`, template),
  ]);
  if (written.length > 0) {
    const map = Object.fromEntries(written);
    Object.assign(raw, form.headers?.(map) ?? { headers: map });
  }
  if (to.id === "goose") {
    // Goose fills in only the variables that the entry names.
    const names = new Set([url, ...headers.values()].flatMap(referencesIn).map(({ name }) => name));
    if (names.size > 0) raw.env_keys = [...names];
  }
  const unused = Object.keys(entry.env ?? {});
  if (unused.length > 0) notes.push(`The values of ${unused.join(", ")} are left out: a URL takes no environment.`);
}

/** Codex fills in no references. It has keys that name a variable instead. */
function moveVariablesToCodexKeys({ raw }: Draft, headers: Map<string, Template>): void {
  const named: [string, string][] = [];
  for (const [header, template] of headers) {
    const scheme = /^bearer /i.exec(template.text)?.[0];
    const token = scheme && header.toLowerCase() === "authorization" ? soleVariable(template, scheme) : undefined;
    const variable = soleVariable(template);
    if (token) raw.bearer_token_env_var = token;
    if (variable) named.push([header, variable]);
    if (token ?? variable) headers.delete(header);
  }
  if (named.length > 0) raw.env_http_headers = Object.fromEntries(named);
}
