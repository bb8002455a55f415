import { createInterface } from "node:readline";
import type { Session } from "@mcp-rollcall/core";
import { nearest } from "@mcp-rollcall/core/internal";
import { canAsk } from "../command-line/ask.js";
import type { Invocation } from "../command-line/commands.js";
import type { Flags } from "../command-line/flags.js";
import { UsageError } from "../command-line/usage-error.js";
import { pairs } from "../command-line/values.js";
import { interactive, withSession } from "../exploring/open.js";
import { parseObject, perform, performInfo, performPing } from "../exploring/perform.js";
import { findNamed } from "../exploring/requests.js";
import { complete, SHELL_COMMANDS, splitLine, type Vocabulary } from "../exploring/shell-words.js";
import { renderError } from "../render/failure.js";
import { promptAsTool, resourceRows } from "../render/others.js";
import { printJson, printLines, stderr, stdout } from "../render/terminal.js";
import { oneLine } from "../render/text.js";
import { toolDetails, toolRows } from "../render/tools.js";

async function runLine(line: string, session: Session, flags: Flags, signal: AbortSignal): Promise<number> {
  const { words, json } = splitLine(line);
  const [verb = "", subject, ...rest] = words;
  const stray = rest.find((word) => !/^[^=]+=/.test(word));
  if (stray !== undefined) throw new UsageError(`${stray} is no NAME=VALUE`, "Put a value with spaces in quotes.");
  const show = (value: unknown, lines: string[]): number => (flags.json ? printJson(value) : printLines(lines), 0);
  const need = (): string => {
    if (subject === undefined) throw new UsageError(`${verb} ${SHELL_COMMANDS[verb as "call"]}`);
    return subject;
  };
  switch (verb) {
    case "call":
    case "read":
    case "prompt":
    case "request":
      return perform(
        session,
        { verb, subject: need(), pairs: pairs("arg", rest), json: json ? parseObject(json, "That") : undefined },
        flags,
        signal,
      );
    case "tools":
      return session.listTools({ signal }).then((tools) => show({ tools }, toolRows(tools, stdout)));
    case "prompts":
      return session
        .listPrompts({ signal })
        .then((prompts) => show({ prompts }, toolRows(prompts.map(promptAsTool), stdout)));
    case "resources": {
      const [resources, resourceTemplates] = [
        await session.listResources({ signal }),
        await session.listResourceTemplates({ signal }),
      ];
      return show({ resources, resourceTemplates }, resourceRows([...resources, ...resourceTemplates], stdout));
    }
    case "describe": {
      const tool = findNamed(need(), await session.listTools({ signal }), "tool");
      return show(tool, toolDetails(tool, stdout));
    }
    case "ping":
      return performPing(session, flags, signal);
    case "info":
      return performInfo(session, flags);
    case "help":
      return show(
        SHELL_COMMANDS,
        Object.entries(SHELL_COMMANDS).map(([name, help]) => `  ${name.padEnd(10)} ${help}`),
      );
  }
  const near = nearest(verb, Object.keys(SHELL_COMMANDS));
  throw new UsageError(`Unknown command ${verb}`, near ? `Did you mean ${near}?` : "Type help.");
}

async function vocabularyOf(session: Session): Promise<Vocabulary> {
  const [options, none] = [{ timeout: 3000 }, (): never[] => []];
  return {
    tools: await session.listTools(options).catch(none),
    prompts: (await session.listPrompts(options).catch(none)).map(promptAsTool),
    uris: (await session.listResources(options).catch(none)).map(({ uri }) => uri),
  };
}

/** The terminal is read only between commands, so that a server's question can have it meanwhile. */
async function* typedLines(
  prompt: string,
  vocabulary: () => Vocabulary,
  wasCancelled: () => boolean,
  signal: AbortSignal,
): AsyncGenerator<string> {
  let history: string[] = [];
  let unfinished = "";
  while (!signal.aborted) {
    const completer = (line: string): [string[], string] => complete(line, vocabulary());
    const reader = createInterface({
      input: process.stdin,
      output: process.stderr,
      prompt,
      history,
      completer,
      signal,
    });
    const lines: string[] = [];
    reader.on("history", (all) => (history = all));
    // A paste brings several lines at once.
    reader.on("line", (line) => void (lines.push(line) === 1 && setImmediate(() => reader.close())));
    reader.on("SIGINT", () => void (lines.push(""), stderr.write("^C\n"), reader.close()));
    reader.prompt();
    reader.write(unfinished);
    await new Promise((resolve) => reader.once("close", resolve));
    if (lines.length === 0) return stderr.write("\n");
    unfinished = lines.at(-1) ? reader.line : "";
    for (const line of lines) {
      yield line;
      if (wasCancelled()) break;
    }
  }
}

export function shell(invocation: Invocation): Promise<number> {
  const { flags, signal, interrupt } = invocation;
  let current = new AbortController();
  let isStale = true;
  const onNotification = (method: string): void => void (isStale ||= method.endsWith("/list_changed"));

  return withSession(
    invocation,
    { ...interactive(invocation, () => current.signal), onNotification },
    async ({ name, session }) => {
      const isTerminal = canAsk();
      let vocabulary: Vocabulary = { tools: [], prompts: [], uris: [] };
      const refresh = async (): Promise<void> => {
        if (!isTerminal || !isStale) return;
        isStale = false;
        vocabulary = await vocabularyOf(session);
      };
      await refresh();
      if (isTerminal) printLines([`Connected to ${oneLine(name)}. Type help, and use Tab to complete.`], stderr);
      const lines = isTerminal
        ? typedLines(
            `${oneLine(name)}> `,
            () => vocabulary,
            () => current.signal.aborted,
            signal,
          )
        : createInterface({ input: process.stdin, signal });

      let code = 0;
      for await (const line of lines) {
        if (/^\s*(?:exit|quit)\s*$/.test(line)) break;
        if (/^\s*(?:#|$)/.test(line)) continue;
        current = new AbortController();
        if (isTerminal) interrupt.handler = () => current.abort(new UsageError("Cancelled"));
        code |= await runLine(line, session, flags, current.signal).catch((error: unknown) => {
          signal.throwIfAborted();
          if (session.ended.aborted && session.info().transport === "stdio") throw error;
          stderr.write(renderError(error, stderr));
          return 1;
        });
        interrupt.handler = undefined;
        await refresh();
      }
      return isTerminal ? 0 : code;
    },
  );
}
