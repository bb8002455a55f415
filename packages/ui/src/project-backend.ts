import { isAgentHost } from "@mcp-rollcall/config";
import type { ServerResult, Session } from "@mcp-rollcall/core";
import { partOf } from "@mcp-rollcall/core/internal";
import type { CheckRequest, DoctorReport, PreparedRequest, Project } from "@mcp-rollcall/project";
import type { Backend } from "./backend.js";
import { commandFor } from "./command-text.js";
import { editsOf } from "./project-edits.js";
import type { Problem } from "./protocol.js";
import { problemOf } from "./server/problem.js";
import { openTyped } from "./typed-server.js";

export interface BackendOptions {
  /** The lockfile and settings for the page's findings. */
  check?: CheckRequest;
  /** Flags to add to a command that is copied from the page. */
  commandFlags?: string[];
  /** Lets the page connect to a URL, or run a command, that is typed into it. */
  canConnect?: boolean;
}

function problemsOf({ unreadable, untrusted }: Project): Problem[] {
  const withoutYes = untrusted.map(({ file }) => ({
    message: `${file} would run something that you have not said yes to, so its servers are left out`,
    hint: "Start mcp-rollcall ui again to see what it runs, and to say yes.",
  }));
  return [...unreadable.map(problemOf), ...withoutYes];
}

/** The page's backend for a project. It rejects if a lockfile or settings file cannot be read. */
export async function backendOf(
  opened: Project,
  { check, commandFlags = [], canConnect }: BackendOptions = {},
): Promise<Backend> {
  let project = opened;
  let prepared = await project.prepareCheck(check);
  let report: DoctorReport | undefined;
  /** Each typed server is a project of its own. */
  const typed = new Map<string, Project>();

  function ownerOf(key: string): { owner: Project; server: string } {
    const owner = typed.get(key);
    return owner ? { owner, server: owner.server().name } : { owner: project, server: key };
  }

  function addTyped(added: Project): string {
    const { name } = added.server();
    let key = name;
    for (let number = 2; typed.has(key) || Object.hasOwn(project.entries, key); number++) key = `${name} ${number}`;
    typed.set(key, added);
    return key;
  }

  async function* list(names: string[], signal: AbortSignal): AsyncGenerator<ServerResult> {
    const own = [...typed].filter(([key]) => names.includes(key));
    const ofConfigs = names.filter((key) => !typed.has(key));
    if (ofConfigs.length > 0) yield* prepared.stream(ofConfigs, { signal });
    for (const [name, owner] of own) for await (const result of owner.stream({ signal })) yield { ...result, name };
  }

  async function describeRequest(
    key: string,
    session: Session,
    request: PreparedRequest,
    as: "command" | "curl",
  ): Promise<string> {
    const { owner, server } = ownerOf(key);
    return as === "command"
      ? commandFor(owner, server, request, commandFlags)
      : owner.curlScript(session, { server, ...request });
  }

  const typedServers: Backend["typedServers"] = {
    add: async (server) => addTyped(await openTyped(server, project.options)),
    remove: (key) => void typed.delete(key),
  };

  return {
    get entries() {
      return {
        ...project.entries,
        ...Object.fromEntries([...typed].map(([key, owner]) => [key, owner.server().entry])),
      };
    },
    typedServers: canConnect ? typedServers : undefined,
    edits: editsOf({ project: () => project, report: () => report }),
    originOf(key) {
      if (typed.has(key)) return { nameInConfig: key, isTyped: true };
      const { nameInConfig, config, hasFile } = project.server(key);
      const host = project.options.host ?? config.host;
      return { nameInConfig, host: isAgentHost(host) ? host : undefined, file: hasFile ? config.file : undefined };
    },
    async reload() {
      const reopened = await project.reopen();
      prepared = await reopened.prepareCheck(check);
      project = reopened;
      // A config may now use a typed server's name.
      for (const [key, owner] of [...typed])
        if (Object.hasOwn(project.entries, key) && typed.delete(key)) addTyped(owner);
    },
    inspectConfigs: async () => ({ changedFiles: await project.changedFiles(), problems: problemsOf(project) }),
    async list(names, signal) {
      await project.reloadAllowlists(names.filter((key) => !typed.has(key)));
      return list(names, signal);
    },
    async check(inventory) {
      // The lockfile is read afresh, so that a new lock shows.
      const judged = project;
      const current = await judged.prepareCheck(check);
      if (judged === project) prepared = current;
      const { findings, isLocked } = await current.judge(inventory);
      for (const [key, owner] of typed) {
        const own = await owner.prepareCheck({ ...check, lockfile: undefined });
        const verdict = await own.judge(partOf(inventory, new Map([[owner.server().name, key]])));
        findings.push(...verdict.findings.map((finding) => ({ ...finding, server: key })));
      }
      return { findings, isLocked };
    },
    locked: (server) => prepared.locked(server),
    async examine(signal) {
      const examined = project;
      if (!examined.configs.some(({ host }) => isAgentHost(examined.options.host ?? host))) return undefined;
      // `doctor` may read the files itself, and would then run what nobody has seen.
      const [changed] = await examined.changedFiles();
      if (changed !== undefined) throw new Error(`${changed} has changed on disk. List again to examine it`);
      const { settings, rules, failOn } = check ?? {};
      report = await examined.doctor({
        settings,
        rules,
        failOn,
        signal,
        quick: false,
        onTrust: undefined,
        onInput: undefined,
      });
      return report;
    },
    planAllowlist(key, allowed, offered) {
      const { owner, server } = ownerOf(key);
      return owner.planAllowlist({ server, allowed, offered });
    },
    writeAllowlist: (_, plan) => project.writeAllowlist(plan),
    async login(key, options) {
      const { owner, server } = ownerOf(key);
      await owner.login({ ...options, server });
    },
    connect(key, options) {
      const { owner, server } = ownerOf(key);
      return owner.connect({
        ...options,
        server,
        onTrace(event) {
          owner.options.onTrace?.(event);
          options.onTrace?.(event);
        },
      });
    },
    describeCall: (key, session, call, as) => describeRequest(key, session, { method: "tools/call", params: call }, as),
    describeRequest,
  };
}
