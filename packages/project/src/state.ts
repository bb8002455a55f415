import { existsSync } from "node:fs";
import type { Config, ConfigError, Merged } from "@mcp-rollcall/config";
import type { ServerEntry } from "@mcp-rollcall/core";
import type { Target } from "./opening/targets.js";
import { type ListOptions, pathIn } from "./options.js";

/** What opening a project found. Every use case is a function of this. */
export interface ProjectState extends Merged {
  configs: Config[];
  /** What was named, if anything. */
  target?: Target | readonly Target[];
  /** After a reopening: the configs that got a yes when the project was first opened. */
  approved?: Config[];
  /** With the context filled in, and with the inputs that were asked for. */
  options: ListOptions;
  /** The configs were looked for, and not named. */
  isFound: boolean;
  /** Only some of the configs' servers were picked. */
  isPartial: boolean;
  unreadable: ConfigError[];
  untrusted: Config[];
  /** Whether each file that the user was asked about got a yes. */
  answers: Map<string, boolean>;
  /** The bytes that each config file was read from. An edit is refused if its server's entry has changed since. */
  contents: Map<Config, Uint8Array>;
  /** Entries of `configs` whose file was read again, and says something else than they do. */
  outdated: Set<ServerEntry>;
  /** Configs whose `file` only names them, as for stdin. */
  inMemory: Set<Config>;
}

/** A config from an object or from stdin has none. */
export function fileOnDisk({ options, inMemory }: ProjectState, config: Config): string | undefined {
  const { file } = config;
  return file !== undefined && !inMemory.has(config) && existsSync(pathIn(options, file)) ? file : undefined;
}
