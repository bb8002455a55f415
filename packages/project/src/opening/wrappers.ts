// Apart from `open.ts`, so that only a config with a proxy loads the code that reads one.
import { asWritten, type Config, configBehindProxies } from "@mcp-rollcall/config";
import type { ListOptions } from "../options.js";
import type { ProjectState } from "../state.js";
import type { ProjectServer } from "./selection.js";

/** Puts each server in place of the entry that starts its proxy. The configs that were given stay as they are. */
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

/** A wrapped entry that is served again keeps its own proxy, so that its lists and its lockfile still hold. */
export function withOwnProxy(server: ProjectServer): ProjectServer {
  return { ...server, entry: { ...asWritten(server.entry), timeout: server.entry.timeout } };
}
