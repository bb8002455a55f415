import type { ServerEntry } from "@mcp-rollcall/core";
import { isRecord, nearest } from "@mcp-rollcall/core/internal";
import type { Dialect } from "../hosts/dialect.js";
import type { Fields } from "./fields.js";

const TYPES = new Map([
  ...["stdio", "local"].map((name) => [name, "stdio"] as const),
  ...["http", "remote", "streamablehttp", "streamable", "httpstream"].map((name) => [name, "http"] as const),
  ["sse", "sse"],
]);

export const URL_KEYS: readonly string[] = ["httpUrl", "url", "serverUrl", "uri"];

/** Reads what says where a server is: its type, its command or URL, and what goes with those. */
export function readAddress(fields: Fields, dialect: Dialect): ServerEntry {
  const isHttpUrl = typeof fields.rest.get("httpUrl") === "string";
  const stated = readType(fields);
  const { command, env: innerEnv } = readCommand(fields);
  const url = fields.text(...URL_KEYS)?.trim();
  const env = fields.map(...fields.take("env", "environment", "envs")) ?? innerEnv;
  const [, requestOptions] = fields.take("requestOptions");
  const [headersKey, given] = fields.take("headers", "http_headers");
  const headers = fields.map(headersKey, given ?? (isRecord(requestOptions) ? requestOptions.headers : undefined));
  const scheme = /^(?!https?:)([a-z][\w+.-]*):\/\//i.exec(url ?? "")?.[1]?.toLowerCase();
  const untyped = scheme && !TYPES.has(scheme) ? scheme : dialect.untypedUrl === "sse" ? "sse" : "http";
  const type = isHttpUrl ? "http" : (stated ?? (command ? "stdio" : url ? untyped : undefined));
  const cwd = fields.text("cwd");

  if (command && url && !stated) {
    fields.remark(
      "ambiguous-entry",
      "warning",
      "The entry has both a command and a URL; the command is used",
      ["url"],
      'Remove one, or set "type".',
    );
  }
  if (!stated && !command && url && dialect.untypedUrl === "refused") {
    fields.remark(
      "missing-type",
      "warning",
      `${dialect.name} does not connect to a URL without a "type"`,
      [],
      "Add the type.",
    );
  }
  if (!fields.remarks.some(({ severity }) => severity === "error")) requireAddress(fields, type, command, url);
  return { type, command, env, cwd, url, headers };
}

function readType(fields: Fields): string | undefined {
  const standard = (word: string): string | undefined => TYPES.get(word.toLowerCase().replace(/[-_ ]/g, ""));
  const transport = fields.rest.get("transport");
  const older = typeof transport === "string" && standard(transport) ? ["transport"] : [];
  const stated = fields.text("type", "transportType", ...older);
  return stated && (standard(stated) ?? stated);
}

/** A string is never split at spaces: real paths have them. */
function readCommand(fields: Fields): Pick<ServerEntry, "command" | "env"> {
  const [key, value] = fields.take("command", "cmd");
  const args = fields.words("args") ?? [];
  if (value === undefined || value === "") return {};
  if (typeof value === "string") return { command: [value, ...args] };
  if (isRecord(value) && typeof value.path === "string") {
    const inner = fields.words("command.args", value.args ?? []) ?? [];
    return { command: [value.path, ...inner, ...args], env: fields.map("command.env", value.env ?? undefined) };
  }
  if (!Array.isArray(value)) return fields.wrongType([key], "a string or a list of strings", value) ?? {};
  const words = fields.words(key, value) ?? [];
  return words.length > 0 ? { command: [...words, ...args] } : {};
}

function requireAddress(fields: Fields, type: string | undefined, command: unknown, url: string | undefined): void {
  const isRemote = type === "http" || type === "sse";
  const wanted =
    type === undefined
      ? ["command", "url"]
      : type === "stdio" && !command
        ? ["command"]
        : isRemote && !url
          ? ["url"]
          : [];
  if (wanted.length > 0) {
    const slip = [...fields.rest.keys()].find((key) => nearest(key, wanted));
    const lack = `The entry has no ${wanted.map((key) => `"${key}"`).join(" and no ")}`;
    const message = slip ? `Unknown key "${slip}". Did you mean "${nearest(slip, wanted)}"?` : lack;
    return fields.remark(slip ? "misspelt-key" : "missing-address", "error", message, slip ? [slip] : []);
  }
  const hasVariable = /[${]/.test(url ?? "");
  if (isRemote && url && !hasVariable && !(/^[a-z][\w+.-]*:\/\//i.test(url) && URL.canParse(url))) {
    const hint = "It must start with https:// or http://, followed by a host.";
    fields.remark("invalid-url", "error", "The URL is not valid. It needs a scheme and a host", ["url"], hint);
  }
}
