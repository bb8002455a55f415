// Turns a remote entry into a stdio entry that names its URL.
import { isRecord, secretsOfUrl } from "@mcp-rollcall/core/internal";
import { ENTRY_FORMS, type EntryForm } from "../editing/translate-forms.js";
import { referencesIn, soleVariable } from "../editing/translate-references.js";
import { recordOf } from "../hosts/helpers.js";
import { HELPER_COMMANDS } from "../hosts/index.js";
import { URL_KEYS } from "../reading/address.js";
import { type KeyPath, valueAt } from "../syntax/syntax.js";
import { pathOfWord } from "./command-edits.js";
import type { AddressSite } from "./site.js";
import { flagOf, wordsOf, type Wrapper, type WrapperFlag } from "./wrapper.js";

/** The proxy has no flag for what these say. */
const UNCARRIED_KEYS = [
  ...["oauth", "oauthClient", "auth", "scopes", "oauth_resource", "authProviderType", "targetAudience", "apiKey"],
  ...["bearerToken", "bearer_token", "bearerTokenEnv", "bearer_token_env"],
  ...HELPER_COMMANDS.map(({ key }) => key),
];
export const ENV_KEYS = ["env", "environment", "envs"];
export const TYPE_KEYS = ["type", "transportType", "transport"];
/** Starts the name of each variable that holds a header's value. */
export const HEADER_VARIABLE = "MCP_HEADER_";

export const formOf = ({ dialect }: AddressSite): EntryForm => ENTRY_FORMS.get(dialect.id) as EntryForm;

function requireCarriable(site: AddressSite): void {
  const { entry, raw, name } = site;
  if (entry.type !== "http" && entry.type !== "sse") throw site.refusal(`its type ${entry.type} needs a plugin`);
  const options = Object.keys(recordOf(raw.requestOptions)).filter((key) => key !== "headers");
  const lost = UNCARRIED_KEYS.find((key) => raw[key] ?? entry[key]) ?? options[0];
  if (lost !== undefined) {
    const hint = `Keep the entry in a config of its own, and run: mcp-rollcall proxy CONFIG --server ${name}`;
    throw site.refusal(`the proxy has no flag for its "${lost}"`, hint);
  }
  if (site.keysAmong([...URL_KEYS, "baseUrl", "command", "cmd", "args"]).length !== 1) {
    throw site.refusal("it has more than one address", "Remove all but one.");
  }
}

/** The references that the host fills in under `from`, and would not under `to`. */
function lostReferences({ dialect }: AddressSite, text: string, to: string): string[] {
  if (dialect.variableFields?.includes(to) ?? true) return [];
  return referencesIn({ text, syntaxes: dialect.variables }).map((reference) => reference.text);
}

/** The flag for a header that is one variable, which the proxy then reads for itself. */
function flagForVariable(site: AddressSite, header: string, text: string): WrapperFlag {
  const template = { text, syntaxes: [...site.dialect.variables, "plain" as const] };
  const token = header.toLowerCase() === "authorization" ? soleVariable(template, "Bearer ") : undefined;
  if (token) return flagOf("bearer-from", token);
  const variable = soleVariable(template);
  if (variable) return flagOf("header-from", `${header}=${variable}`);
  const reason = `its header ${header} mixes text and a variable, which ${site.dialect.name} fills in nowhere else`;
  throw site.refusal(reason, "Keep the header's whole value in one variable.");
}

/** Moves the headers' values to the entry's variables, so that none stands among the arguments. */
function moveHeaders(site: AddressSite): WrapperFlag[] {
  const [key] = site.keysAmong(["headers", "http_headers", "requestOptions"]);
  if (key === undefined) return [];
  const path: KeyPath = key === "requestOptions" ? [key, "headers"] : [key];
  const headers = Object.keys(recordOf(valueAt(site.raw, path)));
  const [present] = site.keysAmong(ENV_KEYS);
  if (present !== undefined && headers.length === 0) return [];
  const env = present ?? formOf(site).env ?? "env";
  const isInPlace = present === undefined && path.length === 1;
  site.edit([key], isInPlace ? { renamedTo: env } : {});

  const taken = new Set(Object.keys(site.entry.env ?? {}));
  return headers.flatMap((header) => {
    const value = site.entry.headers?.[header];
    if (value === undefined || lostReferences(site, value, "env").length > 0) {
      if (isInPlace) site.remove(env, header);
      return value === undefined ? [] : flagForVariable(site, header, value);
    }
    let variable = HEADER_VARIABLE + header.toUpperCase().replace(/\W/g, "_");
    while (taken.has(variable)) variable += "_";
    taken.add(variable);
    if (isInPlace) site.edit([env, header], { renamedTo: variable });
    else site.edit([env, variable], { value });
    return flagOf("header-from", `${header}=${variable}`);
  });
}

/** Codex names the variables of headers in keys of their own, and passes a command only those in `env_vars`. */
function moveCodexVariables(site: AddressSite): WrapperFlag[] {
  const { envHeaders } = site.entry;
  const [first, second] = site.keysAmong(["bearer_token_env_var", "env_http_headers"]);
  if (site.dialect.id !== "codex" || first === undefined) return [];
  const templates = Object.entries(isRecord(envHeaders) ? envHeaders : {});
  const flags = templates.map(([header, text]) => flagForVariable(site, header, String(text)));
  const variables = flags.map(({ value }) => value.replace(/.*=/, ""));
  site.replace(first, "env_vars", { value: [...new Set(variables)] });
  if (second !== undefined) site.remove(second);
  if ("env_http_headers" in site.raw) site.notes.push(`The proxy starts only if ${variables.join(", ")} are set.`);
  return flags;
}

/** `wrapper` has the launcher, and the flags that do not concern the address. Gives the new command. */
export function wrapRemote(site: AddressSite, { launcher, parts: [name, ...flags] }: Wrapper): string[] {
  requireCarriable(site);
  const { type = "http", url = "" } = site.entry;
  const [reference] = lostReferences(site, url, "command");
  if (reference) throw site.refusal(`${site.dialect.name} would not fill in the URL's ${reference} in a command`);

  const form = formOf(site);
  const [urlKey = "url"] = site.keysAmong([...URL_KEYS, "baseUrl"]);
  const typeKeys = site.keysAmong(TYPE_KEYS);
  const isStated = type === "sse" || urlKey === "httpUrl";
  const address = [
    { name: "", value: url, words: [url] },
    ...(isStated ? [flagOf("transport", type)] : []),
    ...moveHeaders(site),
    ...moveCodexVariables(site),
  ];
  const words = wordsOf({ launcher, parts: [name as WrapperFlag, ...address, ...flags] });

  const localType = form.transports.stdio?.type ?? "stdio";
  for (const key of typeKeys) site.edit([key], { value: site.raw[key] === "remote" ? "local" : localType });
  const program = [form.command === "cmd" ? "cmd" : "command"];
  const keys = form.command === "list" ? { list: program } : { program, list: ["args"] };
  site.replace(urlKey, String(program[0]), { value: keys.program ? words[0] : words });
  if (keys.program) site.edit(keys.list, { value: words.slice(1) });
  site.edit(pathOfWord(keys, launcher.length + 1), { value: url, spelling: site.textAt([urlKey]) });

  if (secretsOfUrl(url).length > 0) site.notes.push("The URL seems to hold a secret, which a list of processes shows.");
  site.notes.push(`If ${site.name} needs a login, use "mcp-rollcall login": the proxy cannot use the host's.`);
  return words;
}
