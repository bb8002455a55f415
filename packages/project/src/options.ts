import { resolve } from "node:path";
import type { ConnectOptions as CoreOptions, InventoryOptions, SessionOptions } from "@mcp-rollcall/core";
import type { OAuthOptions } from "@mcp-rollcall/oauth";

/** Where the library works, so that a program need not change its own environment or folder. */
export interface Context {
  /** Laid over `process.env`, for references in configs and for servers to inherit. `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** The folder that relative paths start from and that servers start in. By default, `process.cwd()`. */
  cwd?: string;
}

/** Core's options, all optional. `transports` are tried before stdio and HTTP. */
export interface CommonOptions extends Partial<CoreOptions>, Context {
  /** The host whose dialect a config is in. With no target, the host whose configs to use. */
  host?: string;
  /** Values for `${input:id}`. */
  inputs?: Record<string, string | undefined>;
  /** By default, stored logins are used and renewed, and none is started. `false` leaves them alone. */
  oauth?: Partial<OAuthOptions> | false;
}

export type ListOptions = CommonOptions & Partial<InventoryOptions>;
export type ConnectOptions = CommonOptions & Partial<SessionOptions>;

/** The context as the packages below take it: the whole environment, and an absolute folder. */
export function contextOf({ env, cwd }: Context): Context {
  return { env: env && { ...process.env, ...env }, cwd: cwd && resolve(cwd) };
}

/** The path to open for a file that the caller named. */
export function pathIn({ cwd }: Context, file: string): string {
  return cwd ? resolve(cwd, file) : file;
}
