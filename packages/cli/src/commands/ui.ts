import { once } from "node:events";
import { type Config, planAllowlist, readBytes, readConfig, summarise, writeAllowlist } from "@mcp-rollcall/config";
import type { ServerEntry } from "@mcp-rollcall/core";
import { MASK } from "@mcp-rollcall/core/internal";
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

const CARRIED = ["plugin", "host", "transport", "protocol", "timeout", "client-capabilities", "limit"] as const;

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
  /** The bytes that each server's ticks stand for. A change is planned against them, and refused if the file differs. */
  const contents = new Map<string, Uint8Array>();

  /** Only the tool lists are taken over. What the file now says to run has not been shown to anyone. */
  function rereadLists(config: Config): void {
    if (!config.file || config.file === STDIN) return;
    const content = readBytes(config.file);
    const { servers, findings, locate } = readConfig(config.file, { host: flags.host, content });
    Object.assign(config, { findings, locate });
    for (const [key, { config: owner, name }] of origins) {
      if (owner !== config) continue;
      Object.assign(entryOf(key), { allow: servers[name]?.allow, deny: servers[name]?.deny });
      contents.set(key, content);
    }
  }
  return {
    entries,
    list(names, signal) {
      for (const config of new Set(names.map((name) => originOf(name).config))) rereadLists(config);
      return streamEntries(Object.fromEntries(names.map((name) => [name, entryOf(name)])), { ...options, signal });
    },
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
      return planAllowlist({
        file: config.file,
        server: name,
        allowed,
        offered,
        host: flags.host,
        content: contents.get(server),
      });
    },
    writeAllowlist(server, plan) {
      writeAllowlist(plan);
      rereadLists(originOf(server).config);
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
      const same = CARRIED.flatMap((flag) => [flags[flag] ?? []].flat().flatMap((value) => [`--${flag}`, value]));
      const inputs = Object.keys(options.inputs ?? {}).flatMap((id) => ["--input", `${id}=${MASK}`]);
      const words = [
        "mcp-rollcall",
        "call",
        call.name,
        "--args",
        toJson(call.arguments, 0),
        ...same,
        ...inputs,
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
