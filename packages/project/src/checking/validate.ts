import {
  type Config,
  ConfigError,
  findingOfError,
  findingsWithHost,
  mergeConfigs,
  summarise,
  type Validation,
} from "@mcp-rollcall/config";
import type { ServerEntry } from "@mcp-rollcall/core";
import { findConfigsOrFail } from "../opening/discovery.js";
import { isConfigContent, readTarget, type Target } from "../opening/targets.js";
import { type CommonOptions, contextOf } from "../options.js";

export interface ValidationReport extends Validation {
  /** Those that could be read. */
  configs: Config[];
  /** Why the others could not. Each is also a finding. */
  errors: ConfigError[];
}

/** A config, with its content if that cannot be read again from its file. */
interface Opened {
  config: Config;
  content?: string | Uint8Array;
}

function tryRead(target: Target, options: CommonOptions): Opened | ConfigError {
  try {
    const read = readTarget(target, options);
    return isConfigContent(target) ? { config: read.config, content: target.content } : read;
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}

/** Finds the mistakes in the targets, or in every config that is found. It starts nothing, so it needs no trust. */
export function validateConfigs(targets?: readonly Target[], given: CommonOptions = {}): ValidationReport {
  const context = contextOf(given);
  const options = { ...given, ...context };
  const outcomes: (Opened | ConfigError)[] = targets
    ? [...new Set(targets)].map((target) => tryRead(target, options))
    : findConfigsOrFail(options).flatMap(({ config, error }) => (config ? { config } : (error ?? [])));

  const isClaimed = (entry: ServerEntry): boolean => options.transports?.some((each) => each.supports(entry)) ?? false;
  const findings = outcomes.flatMap((outcome) => {
    if (outcome instanceof ConfigError) return [findingOfError(outcome)];
    return findingsWithHost(outcome.config, {
      ...context,
      content: outcome.content,
      inputs: options.inputs,
      isClaimed,
    });
  });
  const configs = outcomes.flatMap((outcome) => (outcome instanceof ConfigError ? [] : outcome.config));
  const servers = Object.entries(mergeConfigs(configs).entries).map(
    ([name, entry]) => [name, summarise(entry)] as const,
  );
  const errors = outcomes.filter((outcome) => outcome instanceof ConfigError);
  return { servers: Object.fromEntries(servers), findings, configs, errors };
}
