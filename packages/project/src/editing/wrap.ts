import { resolve } from "node:path";
import { parseLockfile } from "@mcp-rollcall/audit";
import {
  asWritten,
  ConfigError,
  type EditPlan,
  editsToWrap,
  findEntry,
  type LocatedServer,
  planEdits,
  readText,
  type WrapOptions,
} from "@mcp-rollcall/config";
import { isSameServer } from "../allowlists.js";
import { ProjectError } from "../error.js";
import type { ProjectServer } from "../opening/selection.js";
import { type Context, contextOf } from "../options.js";

/** The proxy would not start otherwise, and the host would show little of why. */
function requireLocked(name: string, file: string): void {
  const { servers } = parseLockfile(readText(file), file);
  if (Object.hasOwn(servers, name)) return;
  const hint = 'Record it first with "mcp-rollcall lock".';
  throw new ProjectError("unknown-server", `The lockfile ${file} has no server named ${name}`, hint);
}

/** Plans that an entry goes through the proxy, or that its proxy gets other flags. */
export function planWrap(server: LocatedServer, wrap: WrapOptions, options: Context): EditPlan {
  const context = contextOf(options);
  const lockfile = wrap.lockfile && resolve(context.cwd ?? ".", wrap.lockfile);
  const { edits, notes, nameInLockfile } = editsToWrap(server, { ...wrap, lockfile }, context);
  if (lockfile) requireLocked(nameInLockfile, lockfile);
  return planEdits(edits, { ...context, notes });
}

/** For a host that has no key for tool lists: the plan that leaves them to the proxy, or why there is none. */
export function offerWrap(
  { config, nameInConfig }: ProjectServer,
  wrap: WrapOptions,
  options: Context = {},
): EditPlan | ConfigError {
  const listed = asWritten(config.servers[nameInConfig] ?? {});
  const isPattern = [...(wrap.tools ?? []), ...(wrap.deny ?? [])].find((name) => /[*?]/.test(name));
  if (isPattern) return new ConfigError(`The proxy would take the name "${isPattern}" for a pattern`);
  try {
    const server = findEntry(nameInConfig, { file: config.file, host: config.host }, contextOf(options));
    if (isSameServer(server.entry, listed)) return planWrap(server, wrap, options);
    return new ConfigError(`The entry of ${nameInConfig} has changed since it was read`, { file: config.file });
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}
