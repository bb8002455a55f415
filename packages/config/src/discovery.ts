import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { ServerEntries, ServerEntry } from "@mcp-rollcall/core";
import { type Context, contextOf, type ContextOptions } from "./context.js";
import { ConfigError } from "./error.js";
import type { Places } from "./hosts/dialect.js";
import { DIALECTS } from "./hosts/index.js";
import { type Config, readConfig } from "./reading/config.js";

export interface DiscoverOptions extends ContextOptions {
  /** Takes the place of the environment's home folder. */
  home?: string;
  platform?: string;
}

function discoveryContext({ home, ...options }: DiscoverOptions): Context {
  const context = contextOf(options);
  if (home === undefined) return context;
  return { ...context, home, env: { ...context.env, HOME: home, USERPROFILE: home } };
}

export interface Location {
  /** A `*` stands for every name in a folder. */
  file: string;
  host: string;
  /** A project's config came with a checkout. Show it to the user before running what it names. */
  scope: "user" | "project";
}

export interface FoundConfig extends Location {
  /** Present unless the file cannot be read. */
  config?: Config;
  error?: ConfigError;
}

/** The current folder, and those above it up to the root of its git repository. */
function projectFolders(cwd: string, home: string): string[] {
  const folders = [cwd];
  for (let folder = cwd; !existsSync(join(folder, ".git")); folders.push((folder = dirname(folder)))) {
    if (dirname(folder) === folder || dirname(folder) === home) return [cwd];
  }
  return folders;
}

/** Every place where a known host keeps servers, on this system or the one that the options describe. */
export function configLocations(options: DiscoverOptions = {}): Location[] {
  const { cwd, env, home } = discoveryContext(options);
  const { platform = process.platform } = options;
  const xdg = env.XDG_CONFIG_HOME || join(home, ".config");
  const appData = {
    darwin: join(home, "Library", "Application Support"),
    win32: env.APPDATA || join(home, "AppData", "Roaming"),
  }[platform];
  const places: Places = { platform, home, xdg, env, appData: appData ?? xdg };
  const user = DIALECTS.flatMap((dialect) =>
    [dialect.userFiles?.(places), env.MCP_ROLLCALL_NO_SYSTEM ? [] : dialect.systemFiles?.(places)]
      .flatMap((files) => files ?? [])
      .map((file): Location => ({ file, host: dialect.id, scope: "user" })),
  );
  const project = projectFolders(resolve(cwd), home).flatMap((folder) => [
    ...DIALECTS.flatMap(({ id, projectFiles = [] }) =>
      projectFiles.map((file): Location => ({ file: join(folder, file), host: id, scope: "project" })),
    ),
    { file: join(folder, "mcp.json"), host: "generic", scope: "project" } as const,
  ]);
  return [...user, ...project];
}

function filesAt(pattern: string): string[] {
  const [folder = "", rest] = pattern.split(`${sep}*`);
  if (rest === undefined) return existsSync(pattern) ? [pattern] : [];
  try {
    const files = readdirSync(folder)
      .sort()
      .map((name) => join(folder, name, rest));
    return files.filter((file) => /\.(?:jsonc?|ya?ml)$/.test(file) && existsSync(file));
  } catch {
    return [];
  }
}

/** Reads the user's and the project's configs. Settings files without servers are passed over. Starts nothing. */
export function discoverConfigs(options: DiscoverOptions = {}): FoundConfig[] {
  const { cwd, env } = discoveryContext(options);
  const seen = new Set<string>();
  const candidates = configLocations(options).flatMap((location) =>
    filesAt(resolve(cwd, location.file)).map((file) => ({ ...location, file })),
  );
  return candidates.flatMap((location): FoundConfig | [] => {
    const { file, host } = location;
    const real = realpathSync(file);
    if (seen.has(real)) return [];
    seen.add(real);
    try {
      // Continue's folder takes the JSON files of other hosts too.
      const isForeign = host === "generic" || (host === "continue" && !/\.ya?ml$/.test(file));
      const config = readConfig(file, { cwd, env, host: isForeign ? undefined : host });
      return Object.keys(config.servers).length > 0 ? { ...location, host: config.host, config } : [];
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      return error.rule === "no-servers" ? [] : { ...location, error };
    }
  });
}

export interface Merged {
  entries: ServerEntries;
  /** For each name in `entries`: its config, and its name there. */
  origins: Map<string, { config: Config; name: string }>;
}

/** The servers of several configs in one map. A name that several of them use gets the host, or the file, after it. */
export function mergeConfigs(configs: readonly Config[]): Merged {
  const users = new Map<string, Config[]>();
  for (const config of configs)
    for (const name of Object.keys(config.servers)) users.set(name, [...(users.get(name) ?? []), config]);
  const entries = new Map<string, ServerEntry>();
  const origins: Merged["origins"] = new Map();
  configs.forEach((config, index) => {
    for (const [name, entry] of Object.entries(config.servers)) {
      const rivals = users.get(name)?.filter((other) => other !== config) ?? [];
      const isHostEnough = config.host !== "generic" && rivals.every(({ host }) => host !== config.host);
      let key = rivals.length === 0 ? name : `${name} (${isHostEnough ? config.host : (config.file ?? index + 1)})`;
      while (entries.has(key)) key += "'";
      entries.set(key, entry);
      origins.set(key, { config, name });
    }
  });
  return { entries: Object.fromEntries(entries), origins };
}
