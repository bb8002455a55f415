import type { Tool } from "@mcp-rollcall/core";
import { parametersOf } from "@mcp-rollcall/core/internal";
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
      // It goes on.
    }
  }
  return undefined;
}

/** Splits at spaces outside quotes. A word that starts with `{` is JSON, and runs to the end of the line. */
export function splitLine(line: string): { words: string[]; json?: string } {
  const words: string[] = [];
  for (let rest = line.trim(); rest; rest = rest.trimStart()) {
    if (rest.startsWith("{")) return { words, json: rest };
    const whole = withJsonValue(rest);
    const [word = ""] = whole ? [whole] : (/^(?:[^\s'"]|'[^']*'|"(?:[^"\\]|\\.)*")*/.exec(rest) ?? []);
    rest = rest.slice(word.length);
    if (/^['"]/.test(rest)) throw new UsageError("A quote is not closed");
    const unquote = (_: string, single?: string, double = ""): string => single ?? double.replace(/\\(["\\])/g, "$1");
    words.push(whole ?? word.replace(/'([^']*)'|"((?:[^"\\]|\\.)*)"/g, unquote));
  }
  return { words };
}

export interface Vocabulary {
  tools: Tool[];
  prompts: Tool[];
  uris: string[];
}

/** For readline: the words that could stand where the cursor is, and the part of one that is there. */
export function complete(line: string, { tools, prompts, uris }: Vocabulary): [string[], string] {
  const [command, subject, ...rest] = line.trimStart().split(/\s+/);
  const typed = rest.at(-1) ?? subject ?? command ?? "";
  const definitions = command === "prompt" ? prompts : command === "call" || command === "describe" ? tools : [];
  let words: string[];
  if (subject === undefined) words = Object.keys(SHELL_COMMANDS).map((name) => `${name} `);
  else if (rest.length === 0) words = command === "read" ? uris : definitions.map(({ name }) => `${name} `);
  else {
    const parameters = parametersOf(definitions.find(({ name }) => name === subject)?.inputSchema);
    words = parameters.flatMap(({ name, schema, type }) => {
      const values = Array.isArray(schema.enum)
        ? schema.enum.filter((value) => typeof value !== "object")
        : type === "boolean"
          ? [true, false]
          : [];
      if (typed.includes("="))
        return values.map((value) => `${name}=${/\s/.test(String(value)) ? JSON.stringify(value) : value} `);
      return rest.some((word) => word.startsWith(`${name}=`)) ? [] : `${name}=`;
    });
  }
  return [words.filter((word) => word.startsWith(typed) && !/\p{C}/u.test(word)), typed];
}
