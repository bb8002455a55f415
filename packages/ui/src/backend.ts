import type { AllowlistPlan } from "@mcp-rollcall/config";
import type {
  Finding,
  Inventory,
  JsonObject,
  ServerEntries,
  ServerResult,
  Session,
  SessionOptions,
} from "@mcp-rollcall/core";

/** The library calls that the page stands on. Whoever starts it decides what they may reach. */
export interface Backend {
  /** Read afresh on each use, since saving an allowlist changes them. */
  readonly entries: ServerEntries;
  list(names: string[], signal: AbortSignal): AsyncIterable<ServerResult> | Promise<AsyncIterable<ServerResult>>;
  check(inventory: Inventory): Promise<{ findings: Finding[]; isLocked: boolean }>;
  planAllowlist(server: string, allowed: string[], offered: string[]): AllowlistPlan | Promise<AllowlistPlan>;
  writeAllowlist(server: string, plan: AllowlistPlan): void | Promise<void>;
  connect(server: string, options: Omit<SessionOptions, "transports">): Promise<Session>;
  /** A call as text to copy. It holds no secret. */
  describeCall(
    server: string,
    session: Session,
    call: { name: string; arguments: JsonObject },
    as: "command" | "curl",
  ): Promise<string>;
}
