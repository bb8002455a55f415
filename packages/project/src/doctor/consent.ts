// Asks before anything runs that a file of the checkout has a say in.
import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { type HostConfig, type HostLaunch, type HostServer, launchAsHost, missingInputs } from "@mcp-rollcall/config";
import type { ProjectOptions } from "../opening/open.js";
import { describeServer, type TrustRequest } from "../opening/trust.js";

/** One server of one host, ready to start. */
export interface Candidate {
  config: HostConfig;
  server: HostServer;
  launch: HostLaunch;
}

export interface Consent {
  candidates: Candidate[];
  /** The servers that are left out, each with the file that got no yes. */
  declined: Map<HostServer, string>;
  /** The values of inputs: those that were given, and those that were asked for. */
  inputs: ProjectOptions["inputs"];
}

const holds = (folder: string, inner: string): boolean => (resolve(inner) + sep).startsWith(folder + sep);

/**
 * An env file in the current folder or above it came with a checkout, unless it is the home folder's. A file in a hidden
 * folder, such as `.gemini`, counts for the folder around that, unless the hidden folder is where the user works.
 */
function isProjectEnvFile(file: string, { cwd = ".", env = process.env }: ProjectOptions): boolean {
  const holder = dirname(file);
  const folder = basename(holder).startsWith(".") && !holds(holder, cwd) ? dirname(holder) : holder;
  return holds(folder, cwd) && !holds(folder, env.HOME || env.USERPROFILE || homedir());
}

async function declinedAmong(
  candidates: Candidate[],
  filesOf: (candidate: Candidate) => string[],
  kind: TrustRequest["kind"],
  { onTrust }: ProjectOptions,
): Promise<Map<HostServer, string>> {
  const declined = new Map<HostServer, string>();
  for (const file of new Set(candidates.flatMap(filesOf))) {
    const concerned = candidates.filter((each) => filesOf(each).includes(file) && !declined.has(each.server));
    const described = concerned.map(({ server }) => describeServer(server.name, server.entry));
    const servers = [...new Map(described.map((each) => [JSON.stringify(each), each])).values()];
    if (servers.length === 0 || (await onTrust?.({ file, kind, servers })) === true) continue;
    for (const { server } of concerned) declined.set(server, file);
  }
  return declined;
}

async function askForInputs(candidates: Candidate[], options: ProjectOptions): Promise<ProjectOptions["inputs"]> {
  const inputs = { ...options.inputs };
  if (!options.onInput) return inputs;
  const entries = Object.fromEntries(candidates.map(({ server }, index) => [index, server.entry]));
  for (const request of missingInputs(entries, options)) inputs[request.id] = await options.onInput(request);
  return inputs;
}

/** Gives the servers that their hosts would start and that may be started here. It starts nothing. */
export async function askConsent(configs: HostConfig[], options: ProjectOptions): Promise<Consent> {
  const all = configs.flatMap((config) =>
    config.servers
      .filter(({ state }) => state === "on")
      .map((server) => ({ config, server, launch: launchAsHost(config, server, options) })),
  );
  const byConfig = await declinedAmong(all, ({ server }) => server.projectFiles, "config", options);
  const trusted = all.filter(({ server }) => !byConfig.has(server));
  const envFilesOf = ({ launch: { envFile } }: Candidate): string[] =>
    envFile !== undefined && isProjectEnvFile(envFile, options) ? [envFile] : [];
  const byEnvFile = await declinedAmong(trusted, envFilesOf, "env-file", options);
  const allowed = trusted.filter(({ server }) => !byEnvFile.has(server));

  const inputs = await askForInputs(allowed, options);
  const withInputs = (each: Candidate): Candidate =>
    each.launch.refusal ? { ...each, launch: launchAsHost(each.config, each.server, { ...options, inputs }) } : each;
  return { candidates: allowed.map(withInputs), declined: new Map([...byConfig, ...byEnvFile]), inputs };
}
