// A request as a command line, to paste into a POSIX shell.
import { resolve } from "node:path";
import { summarise } from "@mcp-rollcall/config";
import { escapeUnits, isPlainHeader, isSecretName, MASK, Secrets, stringifyJson } from "@mcp-rollcall/core/internal";
import { type PreparedRequest, type Project, type ProjectServer, shellQuote } from "@mcp-rollcall/project";

/** The shell variables that stand for a command's secrets. */
class Variables {
  readonly comments: string[] = [];
  readonly #names = new Set<string>();

  /** Gives a quoted reference, which stops the shell if the variable is not set. */
  reference(wanted: string, meaning: string): string {
    const base = wanted.replace(/\W|^(?=\d)/g, "_");
    let name = base;
    for (let number = 2; this.#names.has(name); number++) name = `${base}_${number}`;
    this.#names.add(name);
    this.comments.push(`# Set ${name} to ${meaning.replace(/[^\w .-]/g, "_")}.`);
    return `"\${${name}:?}"`;
  }

  /** Quotes a word, with a reference for each part that is masked in it. */
  word(original: string | undefined, masked: string, meaning: string): string {
    if (original === masked) return shellQuote(masked);
    const parts = masked.split(MASK).map((part) => part && shellQuote(part));
    return parts.reduce((text, part) => text + this.reference("MCP_SECRET", meaning) + part);
  }
}

function targetWords({ entry, nameInConfig, hasFile }: ProjectServer, variables: Variables): string[] {
  if (hasFile && entry.source?.file) return [entry.source.file, "--server", nameInConfig].map(shellQuote);
  const { command = [], url, type } = summarise(entry);
  const secrets = new Secrets();
  secrets.addEntry(entry);
  if (url) {
    const headers = Object.entries(entry.headers ?? {}).flatMap(([name, value]) => {
      if (isPlainHeader(name) && secrets.mask(value) === value) return ["--header", shellQuote(`${name}: ${value}`)];
      const reference = variables.reference(`MCP_${name.toUpperCase()}`, `the whole value of the ${name} header`);
      return ["--header", shellQuote(`${name}: `) + reference];
    });
    const transport = type === "sse" ? ["--transport", type] : [];
    return [variables.word(entry.url, url, "the secret in the URL"), ...transport, ...headers];
  }
  const env = Object.entries(entry.env ?? {}).flatMap(([name, value]) => {
    const isPlain = value === "" || (!isSecretName(name) && secrets.mask(value) === value);
    return [
      "-e",
      isPlain ? shellQuote(`${name}=${value}`) : shellQuote(`${name}=`) + variables.reference(name, "its secret value"),
    ];
  });
  const argv = command.map((word, index) => variables.word(entry.command?.[index], word, "the secret in the command"));
  return [...env, ...(entry.cwd ? ["--cwd", shellQuote(entry.cwd)] : []), "--", ...argv];
}

function requestWords({ method, params = {} }: PreparedRequest): string[] {
  // The command is pasted into a terminal, where these characters could act.
  const jsonOf = (value: unknown): string => stringifyJson(value).replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, escapeUnits);
  const subcommand = { "tools/call": "call", "prompts/get": "prompt", "resources/read": "read" }[method];
  if (!subcommand) return ["ping"];
  const subject = String(params.name ?? params.uri);
  if (/^-|[\p{Cc}\p{Cf}]/u.test(subject)) return ["request", method, "--args", jsonOf(params)];
  return [subcommand, subject, ...(params.arguments ? ["--args", jsonOf(params.arguments)] : [])];
}

/** It runs from any folder, and holds no secret of the entry. */
export function commandFor(
  project: Project,
  server: string | undefined,
  request: PreparedRequest,
  flags: string[],
): string {
  const variables = new Variables();
  const inputs = Object.keys(project.options.inputs ?? {}).flatMap((id) => [
    "--input",
    shellQuote(`${id}=`) + variables.reference(`MCP_INPUT_${id.toUpperCase()}`, `the input ${id}`),
  ]);
  const words = [...requestWords(request), ...flags].map(shellQuote);
  const target = targetWords(project.server(server), variables);
  const folder = shellQuote(resolve(project.options.cwd ?? "."));
  return [...variables.comments, ["cd", folder, "&&", "mcp-rollcall", ...words, ...inputs, ...target].join(" ")].join(
    "\n",
  );
}
