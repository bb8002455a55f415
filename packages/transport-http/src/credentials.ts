import type { OpenContext, ServerEntry } from "@mcp-rollcall/core";

/** A 401 or 403. */
export interface Challenge {
  status: number;
  /** The WWW-Authenticate header, or "". */
  header: string;
}

/** Supplies one connection's Authorization header. */
export interface Credentials {
  /** Asked before each request. */
  authorization(): string | undefined | Promise<string | undefined>;
  /** Says whether to send the refused request again. `rejected` is what it carried. It may throw a better error. */
  onChallenge(challenge: Challenge, rejected: string | undefined): Promise<boolean>;
  /** What to tell the user when the challenge stands. */
  hintFor?(challenge: Challenge): string | undefined;
  /** The connection is closing, and waits for pending calls. Give up what can be given up without loss. */
  onClosing?(): void;
}

export interface FetchOptions {
  /** Where `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` are read. By default, `process.env`. */
  env?: Record<string, string | undefined>;
}

export interface HttpOptions extends FetchOptions {
  /** Not asked for an entry that has its own Authorization header. */
  credentials?: (server: ServerEntry, context: OpenContext) => Credentials | undefined;
}
