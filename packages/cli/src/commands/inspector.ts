import type { JsonObject, Session } from "@mcp-rollcall/core";
import { LOG_LEVELS } from "@mcp-rollcall/core/internal";
import type { Invocation } from "../command-line/commands.js";
import type { Flags } from "../command-line/flags.js";
import { loadPlugins } from "../command-line/plugins.js";
import { isUrl } from "../command-line/sources.js";
import { UsageError } from "../command-line/usage-error.js";
import { pairs } from "../command-line/values.js";
import { withSession } from "../exploring/open.js";
import { parseObject } from "../exploring/perform.js";
import { requestFor, type Wish } from "../exploring/requests.js";
import { printJson, stdout } from "../render/terminal.js";

const SINGLE =
  "--method --tool-name --tool-args-json --uri --prompt-name --log-level --config --server --server-url --transport --cwd --connect-timeout -e --trace-file --plugin".split(
    " ",
  );
/** These take every word up to the next flag. */
const VARIADIC = ["--tool-arg", "--prompt-args", "--header"];

const HELP = `Usage: mcp-rollcall --cli TARGET --method METHOD [OPTIONS]

Takes the MCP Inspector's command line, and prints the same result JSON. TARGET is a URL or a server's command.

Example:
  mcp-rollcall --cli node server.js --method tools/call --tool-name echo --tool-arg message=hello

Options: ${[...SINGLE, ...VARIADIC, "--trace"].join(" ")}
`;

type Given = Map<string, string[]>;

/** The target comes first and ends at the first flag, or at `--` if it has flags of its own. */
function parse(args: string[]): { target: string[]; given: Given } {
  const words = args.toSpliced(args.indexOf("--cli"), 1);
  const isOurs = (word: string): boolean => [...SINGLE, ...VARIADIC].includes(word.replace(/=.*/s, ""));
  const dashes = words.indexOf("--");
  const isTargetLast = dashes >= 0 && words.slice(0, dashes).some((word) => word.startsWith("--method"));
  const target = isTargetLast
    ? words.splice(dashes).slice(1)
    : dashes >= 0
      ? words.splice(0, dashes + 1).slice(0, -1)
      : [];
  const given: Given = new Map();

  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, name = "", attached] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (!word.startsWith("-") || (given.size === 0 && target.length > 0 && /^-[a-z]$/.test(word) && !isOurs(word)))
      target.push(word);
    else if (["--trace", "--help", "-h"].includes(word)) given.set(word, []);
    else if (!isOurs(word))
      throw new UsageError(
        `--cli does not take ${name}`,
        "See --cli --help. A server's own flags go before --, and ours after it.",
      );
    else {
      const end = VARIADIC.includes(name) ? words.findIndex((each) => each.startsWith("-")) : 1;
      const values = attached === undefined ? words.splice(0, end < 0 ? words.length : end) : [attached];
      if (values.length === 0) throw new UsageError(`${name} needs a value`);
      given.set(name, [...(given.get(name) ?? []), ...values]);
    }
  }
  return { target, given };
}

function actionOf(given: Given): (session: Session) => Promise<JsonObject> {
  const need = (flag: string): string => {
    const value = given.get(flag)?.at(-1);
    if (value === undefined) throw new UsageError(`--cli needs ${flag} here`);
    return value;
  };
  const wishing =
    (wish: Wish) =>
    async (session: Session): Promise<JsonObject> =>
      session.request(...(await requestFor(session, wish)));
  const method = need("--method");
  switch (method) {
    case "initialize":
      return (session) => {
        const { serverInfo, protocolVersion, capabilities, instructions } = session.info();
        return Promise.resolve({ serverInfo, protocolVersion, capabilities, instructions });
      };
    case "tools/list":
      return async (session) => ({ tools: await session.listTools() });
    case "resources/list":
      return async (session) => ({ resources: await session.listResources() });
    case "resources/templates/list":
      return async (session) => ({ resourceTemplates: await session.listResourceTemplates() });
    case "prompts/list":
      return async (session) => ({ prompts: await session.listPrompts() });
    case "tools/call": {
      const json = given.has("--tool-args-json")
        ? parseObject(need("--tool-args-json"), "--tool-args-json")
        : undefined;
      return wishing({
        verb: "call",
        subject: need("--tool-name"),
        pairs: pairs("tool-arg", given.get("--tool-arg")),
        json,
      });
    }
    case "resources/read":
      return wishing({ verb: "read", subject: need("--uri") });
    case "prompts/get":
      return wishing({
        verb: "prompt",
        subject: need("--prompt-name"),
        pairs: pairs("prompt-args", given.get("--prompt-args")),
      });
    case "logging/setLevel": {
      const level = LOG_LEVELS.find((each) => each === need("--log-level"));
      if (!level) throw new UsageError(`--log-level must be one of ${LOG_LEVELS.join(", ")}`);
      return (session) => session.setLogLevel(level).then(() => ({}));
    }
  }
  throw new UsageError(`--cli does not take the method ${method}`, `Use: mcp-rollcall request ${method} TARGET`);
}

/** Translates the MCP Inspector's command line onto our own commands. */
export async function inspector(args: string[], controls: Pick<Invocation, "signal" | "interrupt">): Promise<number> {
  const { target, given } = parse(args);
  if (given.has("--help") || given.has("-h")) return (stdout.write(HELP), 0);
  const last = (flag: string): string | undefined => given.get(flag)?.at(-1);
  const action = actionOf(given);
  const isRemote = target.length === 1 && isUrl(target[0] ?? "");
  const words = [last("--config"), last("--server-url"), isRemote ? target[0] : undefined].filter(
    (word) => word !== undefined,
  );
  const argv = isRemote || target.length === 0 ? undefined : target;
  if (words.length + (argv ? 1 : 0) !== 1)
    throw new UsageError("--cli needs one target: a URL, a command, --server-url or --config");

  const flags: Flags = {
    server: given.get("--server"),
    header: given.get("--header"),
    env: given.get("-e"),
    cwd: last("--cwd"),
    transport: last("--transport") === "stdio" ? undefined : last("--transport"),
    timeout: last("--connect-timeout") === "0" ? String(2 ** 31) : last("--connect-timeout"),
    trace: given.has("--trace"),
    "trace-file": last("--trace-file"),
  };
  const transports = await loadPlugins(given.get("--plugin") ?? []);
  // The Inspector declares roots, and some servers show it more tools for that.
  return withSession({ ...controls, words, argv, flags, transports }, { roots: [] }, async ({ session }) => {
    const result = await action(session);
    printJson(result);
    return result.isError === true ? 1 : 0;
  });
}
