import type { Tool } from "@mcp-rollcall/core";
import { type Parameter, parametersOf } from "@mcp-rollcall/core/internal";
import { UsageError } from "../command-line/usage-error.js";

export const SHELL_COMMANDS = {
  tools: "List the tools",
  describe: "TOOL: show a whole definition",
  call: "TOOL NAME=VALUE… or TOOL {JSON}: call a tool",
  resources: "List resources and templates",
  read: "URI: read a resource",
  prompts: "List the prompts",
  prompt: "NAME NAME=VALUE…: get a prompt",
  request: "METHOD {JSON}: send any request",
  ping: "Time a round trip",
  info: "Show the server's identity",
  help: "Show this",
  exit: "Disconnect and leave",
};

/** The `NAME=[…]` or `NAME={…}` that the text starts with, if its value is JSON. Such a value keeps its quotes. */
function withJsonValue(text: string): string | undefined {
  const start = /^[^\s='"]+=(?=[[{])/.exec(text)?.[0].length;
  for (const { index } of start ? text.matchAll(/[\]}](?!\S)/g) : []) {
    try {
      JSON.parse(text.slice(start, index + 1));
      return text.slice(0, index + 1);
    } catch {
      // The value goes on past this bracket.
    }
  }
  return undefined;
}

const WORD = /^(?:[^\s'"]|'[^']*'|"(?:[^"\\]|\\.)*")*/;
const QUOTED = /'([^']*)'|"((?:[^"\\]|\\.)*)"/g;

function unquote(word: string): string {
  return word.replace(
    QUOTED,
    (_, single?: string, double: string = "") => single ?? double.replace(/\\(["\\])/g, "$1"),
  );
}

/** Splits at spaces outside quotes. A word that starts with `{` is JSON, and runs to the end of the line. */
export function splitLine(line: string): { words: string[]; json?: string } {
  const words: string[] = [];
  for (let rest = line.trim(); rest; rest = rest.trimStart()) {
    if (rest.startsWith("{")) return { words, json: rest };
    const jsonPair = withJsonValue(rest);
    const word = jsonPair ?? WORD.exec(rest)?.[0] ?? "";
    rest = rest.slice(word.length);
    if (/^['"]/.test(rest)) throw new UsageError("A quote is not closed");
    words.push(jsonPair ?? unquote(word));
  }
  return { words };
}

/** What Tab can complete. */
export interface Vocabulary {
  tools: Tool[];
  prompts: Tool[];
  uris: string[];
}

function valuesOf({ schema, type }: Parameter): string[] {
  if (!Array.isArray(schema.enum)) return type === "boolean" ? ["true", "false"] : [];
  const values = schema.enum.filter((value) => typeof value !== "object").map(String);
  return values.map((value) => (/\s/.test(value) ? JSON.stringify(value) : value));
}

/** The words that could be the last one of a line. */
function candidates([command = "", subject, ...rest]: string[], { tools, prompts, uris }: Vocabulary): string[] {
  if (subject === undefined) return Object.keys(SHELL_COMMANDS).map((name) => `${name} `);
  if (command === "read") return rest.length === 0 ? uris : [];
  const definitions = new Map(Object.entries({ call: tools, describe: tools, prompt: prompts })).get(command) ?? [];
  if (rest.length === 0) return definitions.map(({ name }) => `${name} `);

  const parameters = parametersOf(definitions.find(({ name }) => name === subject)?.inputSchema);
  if (rest.at(-1)?.includes("=")) {
    return parameters.flatMap((parameter) => valuesOf(parameter).map((value) => `${parameter.name}=${value} `));
  }
  return parameters.map(({ name }) => `${name}=`).filter((start) => !rest.some((word) => word.startsWith(start)));
}

/** For readline: the words that could stand where the cursor is, and the part of one that is there. */
export function complete(line: string, vocabulary: Vocabulary): [string[], string] {
  const words = line.trimStart().split(/\s+/);
  const typed = words.at(-1) ?? "";
  const matches = candidates(words, vocabulary).filter((word) => word.startsWith(typed) && !/\p{C}/u.test(word));
  return [matches, typed];
}
