import { statSync } from "node:fs";
import { decodeText, readText } from "@mcp-rollcall/config";
import type { JsonObject } from "@mcp-rollcall/core";
import { isModern } from "@mcp-rollcall/core/internal";
import type { Invocation, Run } from "../command-line/commands.js";
import { isUrl, readStdin } from "../command-line/sources.js";
import { UsageError } from "../command-line/usage-error.js";
import { pairs } from "../command-line/values.js";
import { interactive, type Opened, withSession } from "../exploring/open.js";
import { parseObject, perform, performInfo, performPing } from "../exploring/perform.js";
import { requestFor, type Verb, type Wish } from "../exploring/requests.js";
import { toCurlScript } from "../library/curl.js";
import { stdout } from "../render/terminal.js";

const SUBJECTS = { call: "a tool", read: "a URI", prompt: "a prompt", request: "a method" };

function likenessToTarget(word: string): number {
  const isFile =
    word.length < 1000 && !isUrl(word) && statSync(word, { throwIfNoEntry: false })?.isDirectory() === false;
  return word === "-" || isFile || /^[^:]*\.(?:jsonc?|toml|ya?ml)$/.test(word)
    ? 3
    : /^https?:/.test(word)
      ? 2
      : Number(isUrl(word));
}

/** The subject comes first, but the other order is understood wherever it is plain. */
function splitWords(verb: Verb, { words, argv }: Invocation): [subject: string, targets: string[]] {
  const [first, second, third] = words;
  const isOnlyTarget =
    first !== undefined && second === undefined && !argv && likenessToTarget(first) > (verb === "read" ? 2 : 0);
  if (first === undefined || isOnlyTarget)
    throw new UsageError(`${verb} needs ${SUBJECTS[verb]}`, `See mcp-rollcall ${verb} --help.`);
  if (third !== undefined || (argv && second !== undefined)) {
    throw new UsageError(`${verb} takes ${SUBJECTS[verb]} and one target`, "Arguments go after --arg, as NAME=VALUE.");
  }
  if (second === undefined) return [first, []];
  return likenessToTarget(first) > likenessToTarget(second) ? [second, [first]] : [first, [second]];
}

async function jsonOf({ flags, signal }: Invocation): Promise<JsonObject | undefined> {
  const [flag, given] = flags.params === undefined ? ["--args", flags.args] : ["--params", flags.params];
  if (given === undefined) return undefined;
  return parseObject(
    given === "-" ? decodeText(await readStdin(signal)) : given.startsWith("@") ? readText(given.slice(1)) : given,
    flag,
  );
}

async function printCurl({ entry, session, options }: Opened, wish: Wish): Promise<number> {
  const { transport } = session.info();
  if (transport !== "http") throw new UsageError(`--curl needs Streamable HTTP, and this server speaks ${transport}`);
  stdout.write(toCurlScript(entry, await session.rehearse(...(await requestFor(session, wish))), options));
  return 0;
}

export function explore(name: Verb | "ping" | "info"): Run {
  return async (invocation) => {
    const { flags, signal } = invocation;
    if (name === "info")
      return withSession(invocation, {}, ({ session }) => Promise.resolve(performInfo(session, flags)));
    if (name === "ping") {
      return withSession(invocation, {}, (opened) => {
        const subject = isModern(opened.session.info().protocolVersion) ? "server/discover" : "ping";
        return flags.curl
          ? printCurl(opened, { verb: "request", subject })
          : performPing(opened.session, flags, signal);
      });
    }
    const [subject, words] = splitWords(name, invocation);
    const wish = { verb: name, subject, pairs: pairs("arg", flags.arg), json: await jsonOf(invocation) };
    const extras = flags.curl ? {} : interactive(invocation, () => signal);
    return withSession({ ...invocation, words }, extras, (opened) =>
      flags.curl ? printCurl(opened, wish) : perform(opened.session, wish, flags, signal),
    );
  };
}
