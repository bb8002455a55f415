import { once } from "node:events";
import { type Config, planAllowlist, readConfig, summarise, writeAllowlist } from "@mcp-rollcall/config";
import { MASK, type ServerEntry } from "@mcp-rollcall/core";
import { type Backend, startUi } from "@mcp-rollcall/ui";
import { openBrowser } from "../command-line/browser.js";
import type { Invocation } from "../command-line/commands.js";
import type { Flags } from "../command-line/flags.js";
import { prepareGate } from "../command-line/gate.js";
import { STDIN } from "../command-line/sources.js";
import { loadTargets, type Targets } from "../command-line/targets.js";
import { wholeNumber } from "../command-line/values.js";
import { connect } from "../library/connect.js";
import { toCurlScript } from "../library/curl.js";
import { streamEntries } from "../library/list.js";
import { shellQuote } from "../library/shell-quote.js";
import { printLines, stderr, toJson } from "../render/terminal.js";

/** The words that name a server on our command line, with masks where it has secrets. */
function wordsFor(entry: ServerEntry, { config, name }: { config: Config; name: string }): string[] {
  if (config.file && config.file !== STDIN) return [entry.source?.file ?? config.file, "--server", name];
  const { command = [], url } = summarise(entry);
  const masked = (flag: string, separator: string, map: object = {}): string[] =>
    Object.keys(map).flatMap((key) => [flag, key + separator + MASK]);
  return url
    ? [url, ...masked("--header", ": ", entry.headers)]
    : [...masked("-e", "=", entry.env), ...(entry.cwd ? ["--cwd", entry.cwd] : []), "--", ...command];
}

function backendOf(targets: Targets, flags: Flags): Backend {
  const { entries, origins, options } = targets;
  const entryOf = (server: string): ServerEntry => entries[server] as ServerEntry;
  const originOf = (server: string): { config: Config; name: string } =>
    origins.get(server) as { config: Config; name: string };
  // A lockfile that cannot be read is reported now. Later checks read it afresh, so that a new lock shows.
  prepareGate(targets, flags);
  return {
    entries,
    list: (names, signal) =>
      streamEntries(Object.fromEntries(names.map((name) => [name, entryOf(name)])), { ...options, signal }),
    async check(inventory) {
      const verdicts = await prepareGate(targets, flags)(inventory);
      return {
        findings: verdicts.flatMap(({ findings }) => findings),
        isLocked: verdicts.some(({ isLocked }) => isLocked),
      };
    },
    planAllowlist(server, allowed, offered) {
      const { config, name } = originOf(server);
      if (!config.file || config.file === STDIN) throw new Error("This server has no config file to save to");
      return planAllowlist({ file: config.file, server: name, allowed, offered, host: flags.host });
    },
    writeAllowlist(server, plan) {
      writeAllowlist(plan);
      // Only the lists are taken over. What the file now says to run has not been shown to anyone.
      const { servers, findings, locate } = readConfig(plan.file, { host: flags.host });
      Object.assign(originOf(server).config, { findings, locate });
      Object.assign(entryOf(server), { allow: servers[plan.server]?.allow, deny: servers[plan.server]?.deny });
    },
    connect: (server, own) =>
      connect(entryOf(server), {
        ...options,
        ...own,
        name: server,
        onTrace: (event) => (options.onTrace?.(event), own.onTrace?.(event)),
      }),
    async describeCall(server, session, call, as) {
      if (as === "curl") return toCurlScript(entryOf(server), await session.rehearse("tools/call", call), options);
      const plugins = flags.plugin?.flatMap((module) => ["--plugin", module]) ?? [];
      const words = [
        "mcp-rollcall",
        "call",
        call.name,
        "--args",
        toJson(call.arguments, 0),
        ...plugins,
        ...wordsFor(entryOf(server), originOf(server)),
      ];
      return words.map(shellQuote).join(" ");
    },
  };
}

export async function ui(invocation: Invocation): Promise<number> {
  const { flags, signal } = invocation;
  const port = wholeNumber("port", flags.port, 0);
  const page = await startUi(backendOf(await loadTargets(invocation), flags), { port });
  printLines([page.url]);
  printLines(["Press Ctrl-C to stop."], stderr);
  if (!flags["no-open"]) openBrowser(page.url);
  if (!signal.aborted) await once(signal, "abort");
  await page.close();
  return 0;
}
