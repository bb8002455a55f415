import {
  ConfigError,
  configLocations,
  discoverConfigs,
  type FoundConfig,
  HOSTS,
  type Location,
} from "@mcp-rollcall/config";
import { NoConfigError } from "../error.js";
import { type CommonOptions, contextOf } from "../options.js";

export interface Discovery {
  found: FoundConfig[];
  /** Every place that was looked at. */
  searched: Location[];
}

/** The configs of this user and this project: those of `host`, or of every host. It starts nothing. */
export function findConfigs(options: CommonOptions = {}): Discovery {
  if (options.host !== undefined && !HOSTS.includes(options.host)) {
    throw new ConfigError(`There is no host named ${options.host}`, { hint: `Known hosts: ${HOSTS.join(", ")}.` });
  }
  const context = contextOf(options);
  const isWanted = ({ host }: Location): boolean => options.host === undefined || host === options.host;
  return { found: discoverConfigs(context).filter(isWanted), searched: configLocations(context).filter(isWanted) };
}

export function findConfigsOrFail(options: CommonOptions): FoundConfig[] {
  const { found, searched } = findConfigs(options);
  if (found.length === 0) throw new NoConfigError(searched);
  return found;
}
