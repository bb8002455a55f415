import { type Config, summarise } from "@mcp-rollcall/config";
import type { ServerEntry } from "@mcp-rollcall/core";

/** What a config that came with a checkout would run. It holds no secret. */
export interface TrustRequest {
  file: string;
  /** A config by default. A host loads an env file into the environment of its servers. */
  kind?: "config" | "env-file";
  servers: {
    name: string;
    /** Its command or URL. */
    address: string;
    /** The names of the variables, headers and env file that it is given. */
    extras: string[];
  }[];
}

export interface TrustOptions {
  /** Asked about each config that was found in the project and not named. Without a yes, it is left out. */
  onTrust?: (request: TrustRequest) => boolean | Promise<boolean>;
  /** Use only these servers, named as in their config or as in `entries`. */
  servers?: readonly string[];
}

/** An entry's command or URL, with its secrets masked. */
export function addressOf(entry: ServerEntry): string {
  const { command, url, type } = summarise(entry);
  return command?.join(" ") ?? url ?? type ?? "";
}

function extrasOf({ env = {}, headers = {}, envFile }: ServerEntry): string[] {
  const names = [...Object.keys(env), ...Object.keys(headers)];
  return typeof envFile === "string" ? [...names, envFile] : names;
}

export function describeServer(name: string, entry: ServerEntry): TrustRequest["servers"][number] {
  return { name, address: addressOf(entry), extras: extrasOf(entry) };
}

/** Among several configs a server may be picked as `NAME (HOST)`. Its key is not settled yet, so this errs towards yes. */
function mayBePicked(name: string, picked: readonly string[] | undefined): boolean {
  return picked?.some((key) => key === name || key.startsWith(`${name} (`) || key.startsWith(`${name}'`)) ?? true;
}

/** A config that would run nothing needs no yes. */
export async function isTrusted(config: Config, { onTrust, servers: picked }: TrustOptions): Promise<boolean> {
  const servers = Object.entries(config.servers)
    .filter(([name, entry]) => entry.enabled !== false && mayBePicked(name, picked))
    .map(([name, entry]) => describeServer(name, entry));
  if (servers.length === 0) return true;
  return (await onTrust?.({ file: config.file ?? "", servers })) === true;
}
