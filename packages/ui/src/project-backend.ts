import { summarise } from "@mcp-rollcall/config";
import type { JsonObject } from "@mcp-rollcall/core";
import { escapeUnits, MASK, stringifyJson } from "@mcp-rollcall/core/internal";
import { type CheckRequest, type Project, type ProjectServer, shellQuote } from "@mcp-rollcall/project";
import type { Backend } from "./backend.js";

export interface BackendOptions {
  /** The lockfile and settings for the page's findings. */
  check?: CheckRequest;
  /** Flags to add to a command that is copied from the page. */
  commandFlags?: string[];
}

/** The words that name a server on the command line, with masks where it has secrets. */
function targetWords({ entry, nameInConfig, hasFile }: ProjectServer): string[] {
  if (hasFile && entry.source?.file) return [entry.source.file, "--server", nameInConfig];
  const { command = [], url } = summarise(entry);
  const masked = (flag: string, separator: string, values: object = {}): string[] =>
    Object.keys(values).flatMap((name) => [flag, name + separator + MASK]);
  if (url) return [url, ...masked("--header", ": ", entry.headers)];
  return [...masked("-e", "=", entry.env), ...(entry.cwd ? ["--cwd", entry.cwd] : []), "--", ...command];
}

function commandFor(
  project: Project,
  server: string,
  call: { name: string; arguments: JsonObject },
  flags: string[],
): string {
  // The command is pasted into a terminal, where these characters could act.
  const json = stringifyJson(call.arguments).replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, escapeUnits);
  const inputs = Object.keys(project.options.inputs ?? {}).flatMap((id) => ["--input", `${id}=${MASK}`]);
  const words = ["mcp-rollcall", "call", call.name, "--args", json, ...flags, ...inputs];
  return [...words, ...targetWords(project.server(server))].map(shellQuote).join(" ");
}

/** The page's backend for a project. It rejects if a lockfile or settings file cannot be read. */
export async function backendOf(project: Project, { check, commandFlags = [] }: BackendOptions = {}): Promise<Backend> {
  const prepared = await project.prepareCheck(check);
  return {
    entries: project.entries,
    async list(names, signal) {
      await project.reloadAllowlists(names);
      return prepared.stream(names, { signal });
    },
    async check(inventory) {
      // The lockfile is read afresh, so that a new lock shows.
      const current = await project.prepareCheck(check);
      const { findings, isLocked } = await current.judge(inventory);
      return { findings, isLocked };
    },
    planAllowlist: (server, allowed, offered) => project.planAllowlist({ server, allowed, offered }),
    writeAllowlist: (_, plan) => project.writeAllowlist(plan),
    connect: (server, options) =>
      project.connect({
        ...options,
        server,
        onTrace(event) {
          project.options.onTrace?.(event);
          options.onTrace?.(event);
        },
      }),
    async describeCall(server, session, call, as) {
      if (as === "command") return commandFor(project, server, call, commandFlags);
      return project.curlScript(session, { server, method: "tools/call", params: call });
    },
  };
}
