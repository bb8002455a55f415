import { once } from "node:events";
import { createInterface } from "node:readline";
import { callbackify } from "node:util";
import { stderr } from "../render/terminal.js";

export interface LineOptions {
  prompt: string;
  completer: (line: string) => Promise<[string[], string]>;
  /** Whether the line that has just run was cancelled. The rest of a paste is then dropped. */
  wasCancelled: () => boolean;
  signal: AbortSignal;
}

/** The lines typed at a terminal. It is read only between commands, so that a server's question can have it meanwhile. */
export async function* typedLines({ prompt, completer, wasCancelled, signal }: LineOptions): AsyncGenerator<string> {
  let history: string[] = [];
  let unfinished = "";
  while (!signal.aborted) {
    const reader = createInterface({
      input: process.stdin,
      output: process.stderr,
      prompt,
      history,
      completer: callbackify(completer),
      signal,
    });
    const lines: string[] = [];
    reader.on("history", (all) => {
      history = all;
    });
    reader.on("line", (line) => {
      lines.push(line);
      // A paste brings several lines at once, so the reader stays open for the rest of them.
      if (lines.length === 1) setImmediate(() => reader.close());
    });
    reader.on("SIGINT", () => {
      lines.push("");
      stderr.write("^C\n");
      reader.close();
    });
    reader.prompt();
    reader.write(unfinished);
    await once(reader, "close");
    if (lines.length === 0) return stderr.write("\n");
    unfinished = lines.at(-1) ? reader.line : "";
    for (const line of lines) {
      yield line;
      if (wasCancelled()) break;
    }
  }
}
