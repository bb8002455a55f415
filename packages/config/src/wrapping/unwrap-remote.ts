// Turns an entry that names a URL to the proxy into a remote entry.
import { respell } from "../editing/translate-references.js";
import { recordOf, stringsOf } from "../hosts/helpers.js";
import { commandKeysOf, pathOfWord } from "./command-edits.js";
import { headerVariablesOf, type HeaderVariable, pairsOf } from "./see-through.js";
import type { AddressSite } from "./site.js";
import { ENV_KEYS, formOf, HEADER_VARIABLE, TYPE_KEYS } from "./wrap-remote.js";
import { valuesOf, type Wrapper } from "./wrapper.js";

/** These hosts refuse a remote entry that has a key of a local one. */
const STRICT_HOSTS = ["codex", "roo"];

function restoreAddress(site: AddressSite, wrapper: Wrapper, url: string): void {
  const { dialect, entry } = site;
  const form = formOf(site);
  const stated = valuesOf(wrapper, "transport").at(-1);
  const type = stated ?? "http";
  const typeKeys = site.keysAmong(TYPE_KEYS);
  const isHttpUrl = stated === "http" && typeKeys.length === 0 && dialect.keys.includes("httpUrl");
  const urlKey = isHttpUrl ? "httpUrl" : (form.url ?? "url");

  const keys = commandKeysOf(site);
  const spelling = site.textAt(pathOfWord(keys, entry.command?.indexOf(url) ?? 0));
  if ("args" in site.raw) site.remove("args");
  site.replace(String((keys.program ?? keys.list)[0]), urlKey, { value: url, spelling });

  const needsType = !isHttpUrl && type !== (dialect.untypedUrl ?? "http") && typeKeys.length === 0;
  for (const key of needsType ? ["type"] : typeKeys) {
    // A file of no known host keeps to its own pair of words.
    const isPaired = dialect.id === "generic" && site.raw[key] === "local" && type === "http";
    site.edit([key], { value: isPaired ? "remote" : (form.transports[type]?.type ?? type) });
  }
  if (!form.transports[type]) site.notes.push(`${dialect.name} cannot reach this URL without the proxy.`);
}

function restoreCodexVariables(site: AddressSite, variables: HeaderVariable[]): void {
  const whole = variables.filter(({ prefix }) => prefix === "").map(({ header, variable }) => [header, variable]);
  const values = Object.entries({
    bearer_token_env_var: variables.find(({ prefix }) => prefix !== "")?.variable,
    env_http_headers: whole.length > 0 ? (Object.fromEntries(whole) as object) : undefined,
  }).filter(([, value]) => value !== undefined);
  const hasList = "env_vars" in site.raw;
  if (hasList && values.length === 0) site.remove("env_vars");
  for (const [index, [key, value]] of values.entries()) {
    if (hasList && index === 0) site.replace("env_vars", key, { value });
    else site.edit([key], { value });
  }
}

/** A header's text, with each `${NAME}` as the host spells it. */
function inHostSyntax(site: AddressSite, header: string, text: string): string {
  const { name, entry, dialect, notes } = site;
  const draft = { name, entry, from: dialect, to: dialect, form: formOf(site), raw: {}, notes };
  return respell(draft, "headers", `the header ${header}`, { text, syntaxes: [...dialect.variables, "plain"] });
}

function restoreHeaders(site: AddressSite, wrapper: Wrapper): void {
  const { id } = site.dialect;
  const [envKey = "env"] = site.keysAmong(ENV_KEYS);
  const env = recordOf(site.raw[envKey]);
  const variables = headerVariablesOf(wrapper);
  // Goose fills in a header from the entry's own variables, so the user's may stay where they are.
  const isMoved = ({ variable }: HeaderVariable): boolean =>
    Object.hasOwn(env, variable) && (id !== "goose" || variable.startsWith(HEADER_VARIABLE));
  const moved = variables.filter(isMoved);
  const referred = variables.filter((each) => !isMoved(each));

  const passed = stringsOf(site.raw.env_vars).filter((name) => !variables.some(({ variable }) => variable === name));
  const kept = Object.keys(env).filter((name) => !moved.some(({ variable }) => variable === name));
  const local = kept[0] ?? passed[0] ?? site.keysAmong(["cwd"])[0];
  if (local !== undefined && STRICT_HOSTS.includes(id)) {
    throw site.refusal(`${site.dialect.name} takes no ${local} in a remote entry`, "Remove it first.");
  }

  const usual = id === "codex" ? "http_headers" : "headers";
  const path = id === "continue" ? ["requestOptions", "headers"] : [usual];
  const isUnused = envKey in site.raw && kept.length === 0 && (variables.length > 0 || id !== "goose");
  const isOneToOne = moved.length === Object.keys(env).length && moved.every(({ prefix }) => prefix === "");
  if (isUnused && isOneToOne && path.length === 1 && !(usual in site.raw)) {
    site.edit([envKey], { renamedTo: usual });
    for (const { header, variable } of moved) site.edit([usual, variable], { renamedTo: header });
  } else {
    if (isUnused) site.remove(envKey);
    for (const { header, variable, prefix } of moved) {
      site.remove(envKey, variable);
      site.edit([...path, header], { value: prefix + String(env[variable]) });
    }
  }
  for (const [header, value] of pairsOf(wrapper, "header", ":")) {
    site.edit([...path, header], { value: inHostSyntax(site, header, value.trim()) });
  }
  if (id === "codex") return restoreCodexVariables(site, referred);
  for (const { header, variable, prefix } of referred) {
    site.edit([...path, header], { value: inHostSyntax(site, header, `${prefix}\${${variable}}`) });
  }
}

export function unwrapRemote(site: AddressSite, wrapper: Wrapper, url: string): void {
  restoreAddress(site, wrapper, url);
  restoreHeaders(site, wrapper);
}
