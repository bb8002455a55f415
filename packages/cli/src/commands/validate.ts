import { type Config, ConfigError, findingOfError, findingsOf, mergeConfigs, summarise } from "@mcp-rollcall/config";
import type { ServerEntry } from "@mcp-rollcall/core";
import type { Invocation } from "../command-line/commands.js";
import { discoverOrFail, readTarget } from "../command-line/sources.js";
import { listOptionsOf } from "../command-line/values.js";
import { UsageError } from "../command-line/usage-error.js";
import { renderError } from "../render/failure.js";
import { renderFindings, tally } from "../render/findings.js";
import { printJson, printLines, stderr, stdout } from "../render/terminal.js";
import { count, oneLine, shortPath } from "../render/text.js";

async function readAll(invocation: Invocation): Promise<(Config | ConfigError)[]> {
  if (invocation.words.length === 0)
    return discoverOrFail(invocation).flatMap(({ config, error }) => config ?? error ?? []);
  const keep = (error: unknown): ConfigError | Promise<never> =>
    error instanceof ConfigError ? error : Promise.reject(error);
  return Promise.all([...new Set(invocation.words)].map((word) => readTarget(word, invocation).catch(keep)));
}

function overview({ file, host, servers }: Config): string {
  const names = Object.entries(servers).map(([name, { enabled }]) => (enabled ? name : `${name} (off)`));
  return `${stdout.bold(oneLine(shortPath(file ?? "target")))}  ${stdout.dim(host)}  ${oneLine(names.join(", ")) || "no servers"}`;
}

export async function validate(invocation: Invocation): Promise<number> {
  if (invocation.argv) throw new UsageError("validate takes config files, not a command");
  const { inputs } = listOptionsOf(invocation);
  const isClaimed = (entry: ServerEntry): boolean =>
    invocation.transports.some((transport) => transport.supports(entry));
  const read = await readAll(invocation);
  const configs = read.filter((each): each is Config => !(each instanceof ConfigError));
  const findings = read.flatMap((each) =>
    each instanceof ConfigError ? findingOfError(each) : findingsOf(each, { inputs, isClaimed }),
  );
  const entries = Object.entries(mergeConfigs(configs).entries);

  if (invocation.flags.json) {
    for (const each of read) if (each instanceof ConfigError) stderr.write(renderError(each, stderr));
    printJson({ servers: Object.fromEntries(entries.map(([name, entry]) => [name, summarise(entry)])), findings });
  } else {
    const head = configs.length > 0 ? [...configs.map(overview), ""] : [];
    printLines([
      ...head,
      ...renderFindings(findings, stdout),
      `${count(entries.length, "server")} · ${tally(findings)}`,
    ]);
  }
  return configs.length < read.length ? 2 : findings.some(({ severity }) => severity === "error") ? 1 : 0;
}
