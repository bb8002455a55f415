import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { isRecord, messageOf, printable } from "@mcp-rollcall/core/internal";
import type { ContextOptions } from "../context.js";
import { ConfigError, type Place } from "../error.js";
import { decode, type Encoding } from "./encoding.js";
import { parseJson } from "./json.js";
import { type KeyPath, MOST_BYTES, type Parsed, SyntaxFault } from "./syntax.js";
import { parseToml } from "./toml.js";
import { veilSecrets } from "./veil.js";
import { parseYaml } from "./yaml.js";

const PARSERS = { json: parseJson, toml: parseToml, yaml: parseYaml };

/** By the name's ending, or else by the first line that is no comment. */
function formatOf(file: string, text: string): keyof typeof PARSERS {
  const ending = /\.(json|toml|ya?ml)c?$/i.exec(file)?.[1]?.toLowerCase();
  if (ending) return ending === "json" || ending === "toml" ? ending : "yaml";
  const first = /^[ \t]*([^#\s].*)/m.exec(text)?.[1] ?? "";
  if (/^(?:\[+\w|[\w.-]+\s*=)/.test(first)) return "toml";
  return /^(?:---|[\w.-]+:)/.test(first) ? "yaml" : "json";
}

const EXCERPT_WIDTH = 100;

/** A parsed file that can say where each of its keys stands. */
export class ConfigDocument {
  readonly text: string;
  readonly encoding: Encoding;

  readonly parsed: Parsed & { isStrict?: boolean };
  #lineStarts: number[] | undefined;

  constructor(
    readonly file: string,
    readonly bytes: Uint8Array,
  ) {
    if (bytes.length > MOST_BYTES) throw tooLarge(file);
    ({ text: this.text, encoding: this.encoding } = decode(bytes));
    if (!/\S/.test(this.text))
      throw new ConfigError("The file is empty", { rule: "no-servers", ...this.placeAt(0), hint: EXAMPLE });
    try {
      // No parser takes lone carriage returns as line ends, and swapping them moves no offset.
      this.parsed = PARSERS[formatOf(file, this.text)](
        this.text.includes("\n") ? this.text : this.text.replaceAll("\r", "\n"),
      );
    } catch (error) {
      if (!(error instanceof SyntaxFault)) throw error;
      const { message, offset, hint } = pastingFault(this.text, error) ?? error;
      throw new ConfigError(message, { rule: "syntax", ...this.placeAt(offset), hint, excerpt: this.#excerpt(offset) });
    }
  }

  place(path: KeyPath): Required<Place> {
    return this.placeAt(this.parsed.locate(path));
  }

  /** The first whole `word` within the value at `path`, or else that value's key. */
  placeOfWord(path: KeyPath, word: string = ""): Required<Place> {
    const start = this.parsed.locate(path);
    const span = this.parsed.span(path);
    // A TOML header is followed by its values, not wrapped around them.
    const end = span && span.valueStart > span.start ? span.end : start + 2000;
    const pattern = new RegExp(`(?<![\\w-])${word.replace(/[^\w\s]/g, "\\$&")}(?![\\w-])`);
    return this.placeAt(start + (word ? Math.max(0, this.text.slice(start, end).search(pattern)) : 0));
  }

  /** A number as it was typed: `1.10` and `007` mean text when they stand among arguments. */
  numberAt(path: KeyPath): string | undefined {
    const span = this.parsed.span(path);
    const typed = span && this.text.slice(span.valueStart, span.end);
    return typed && /^[\w.+-]+$/.test(typed) ? typed : undefined;
  }

  placeAt(offset: number): Required<Place> {
    const starts = (this.#lineStarts ??= lineStartsOf(this.text));
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file: this.file, line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  }

  #excerpt(offset: number): string {
    const { column } = this.placeAt(offset);
    const line = /^.*/.exec(this.text.slice(offset - column + 1, offset + 10 * EXCERPT_WIDTH))?.[0] ?? "";
    const from = Math.max(0, column - EXCERPT_WIDTH * 0.7);
    const shown = veilSecrets(line)
      .replace(/[\x00-\x1f]/g, " ")
      .slice(from, from + EXCERPT_WIDTH);
    return `${printable(shown)}\n${" ".repeat(column - 1 - from)}^`;
  }
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  const newline = text.includes("\n") ? "\n" : "\r";
  for (let at = text.indexOf(newline); at >= 0; at = text.indexOf(newline, at + 1)) starts.push(at + 1);
  return starts;
}

export const decodeText = (bytes: Uint8Array): string => decode(bytes).text;

/** A text file in any encoding that a config may have. Throws a `ConfigError` that names it. */
export const readText = (file: string, options?: Pick<ContextOptions, "cwd">): string =>
  decodeText(readBytes(file, options));

/** What breaks a pasted file in any format. The parsers' own words would not name it. */
function pastingFault(text: string, { offset }: SyntaxFault): SyntaxFault | undefined {
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  const line = /^.*/.exec(text.slice(start, offset + EXCERPT_WIDTH))?.[0] ?? "";
  if (text.startsWith("```")) return new SyntaxFault("A Markdown code fence", 0, "Delete the lines of backticks.");
  const invisible = line.search(/(?<=(?:^|[:=,])[ \t]*)[\u00a0\u2000-\u200b\u3000\ufeff]/);
  const hint = "Delete it and type a plain space.";
  return invisible < 0
    ? undefined
    : new SyntaxFault("An invisible character, probably pasted from a web page", start + invisible, hint);
}

/** The value of any JSON, TOML or YAML file. Its faults are reported as a config's are. */
export function readDocument(file: string, options?: Pick<ContextOptions, "cwd">): unknown {
  return new ConfigDocument(file, readBytes(file, options)).parsed.value;
}

export const EXAMPLE = 'A config looks like { "mcpServers": { "NAME": { "command": "PROGRAM", "args": [] } } }.';

function tooLarge(file: string): ConfigError {
  return new ConfigError(`The file is larger than ${MOST_BYTES / 2 ** 20} MiB`, { file });
}

const REASONS: Record<string, string | undefined> = {
  ENOENT: "No such file",
  ENOTDIR: "No such file",
  EISDIR: "This is a folder, not a config file",
  EACCES: "Permission denied",
};

export function readBytes(file: string, { cwd = "." }: Pick<ContextOptions, "cwd"> = {}): Uint8Array {
  if (/^\s*\{\s*"|\n/.test(file))
    throw new ConfigError("Expected a path, not a config's text. Pass text as the content option");
  try {
    const path = resolve(cwd, file);
    const stats = statSync(path);
    if (stats.size > MOST_BYTES) throw tooLarge(file);
    if (stats.isCharacterDevice()) throw new ConfigError("This is a device, not a config file", { file });
    return readFileSync(path);
  } catch (error) {
    if (error instanceof ConfigError) throw error;
    throw new ConfigError(REASONS[isRecord(error) ? String(error.code) : ""] ?? messageOf(error), { file });
  }
}
