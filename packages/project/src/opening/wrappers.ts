// Apart from `open.ts`, so that only a config with a proxy loads the code that reads one.
import { type Config, configBehindProxies } from "@mcp-rollcall/config";
import type { ListOptions } from "../options.js";
import type { ProjectState } from "../state.js";

/** Puts the servers behind our proxy in place of the entries that start it. The configs that were given stay as they are. */
export function seeThroughProxies(
  { configs, contents, inMemory }: Pick<ProjectState, "configs" | "contents" | "inMemory">,
  options: ListOptions,
): void {
  for (const [index, written] of configs.entries()) {
    const config: Config = configBehindProxies(written, options);
    const content = contents.get(written);
    if (content) contents.set(config, content);
    if (inMemory.has(written)) inMemory.add(config);
    configs[index] = config;
  }
}
