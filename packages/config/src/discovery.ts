import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { type Context, contextOf, type ContextOptions } from "./context.js";
import { ConfigError } from "./error.js";
import type { Places } from "./hosts/dialect.js";
import { dialectOf, DIALECTS } from "./hosts/index.js";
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
export function projectFolders(cwd: string, home: string): string[] {
  const folders = [cwd];
  let folder = cwd;
  while (!existsSync(join(folder, ".git"))) {
    const parent = dirname(folder);
    const isOutsideRepository = parent === folder || parent === home;
    if (isOutsideRepository) return [cwd];
    folders.push(parent);
    folder = parent;
  }
  return folders;
}

export function placesOf({ env, home }: Context, platform: string): Places {
  const xdg = env.XDG_CONFIG_HOME || join(home, ".config");
  const appDataByPlatform: Record<string, string> = {
    darwin: join(home, "Library", "Application Support"),
    win32: env.APPDATA || join(home, "AppData", "Roaming"),
  };
  return { platform, home, xdg, env, appData: appDataByPlatform[platform] ?? xdg };
}

function userLocations(places: Places): Location[] {
  return DIALECTS.flatMap((dialect) => {
    const userFiles = dialect.userFiles?.(places) ?? [];
    const systemFiles = places.env.MCP_ROLLCALL_NO_SYSTEM ? [] : (dialect.systemFiles?.(places) ?? []);
    return [...userFiles, ...systemFiles].map((file): Location => ({ file, host: dialect.id, scope: "user" }));
  });
}

function projectLocations(folder: string): Location[] {
  const ofHosts = DIALECTS.flatMap(({ id, projectFiles = [] }) =>
    projectFiles.map((file): Location => ({ file: join(folder, file), host: id, scope: "project" })),
  );
  return [...ofHosts, { file: join(folder, "mcp.json"), host: "generic", scope: "project" }];
}

/** Every place where a known host keeps servers, on this system or the one that the options describe. */
export function configLocations(options: DiscoverOptions = {}): Location[] {
  const context = discoveryContext(options);
  const places = placesOf(context, options.platform ?? process.platform);
  return [...userLocations(places), ...projectFolders(resolve(context.cwd), context.home).flatMap(projectLocations)];
}

/** The files that exist at a location. */
export function filesAt(pattern: string): string[] {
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

/** Takes out what a config has from linked files that were found by themselves. */
function dropLinked(config: Config, file: string, seen: Set<string>): void {
  const isFoundAlready = (other?: string): boolean => Boolean(other && other !== file && seen.has(realpathSync(other)));
  config.findings = config.findings.filter((finding) => !isFoundAlready(finding.file));
  for (const [name, { source }] of Object.entries(config.servers)) {
    if (isFoundAlready(source?.file)) delete config.servers[name];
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
      const isForeign = dialectOf(host)?.mayBeForeign?.(file);
      const config = readConfig(file, { cwd, env, host: isForeign ? undefined : host });
      dropLinked(config, file, seen);
      return Object.keys(config.servers).length > 0 ? { ...location, host: config.host, config } : [];
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      return error.rule === "no-servers" ? [] : { ...location, error };
    }
  });
}
