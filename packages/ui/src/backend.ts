import type { AllowlistPlan } from "@mcp-rollcall/config";
import type {
  Finding,
  Inventory,
  JsonObject,
  ServerEntries,
  ServerResult,
  Session,
  SessionOptions,
  Tool,
} from "@mcp-rollcall/core";
import type { DoctorReport, PreparedRequest } from "@mcp-rollcall/project";
import type { PageEdit, PlanView, ServerView, Setup, TypedServer } from "./protocol.js";

/** A change to show, and then to write. */
export interface PlannedEdit extends Pick<PlanView, "changes" | "note"> {
  apply(): Promise<void>;
}

/**
 * The library calls that the page stands on. Whoever starts it decides what they may reach.
 * Without an optional member, the page lacks that feature and says so.
 */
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
  /** As `describeCall`, for a prompt, a resource or a ping. */
  describeRequest?(server: string, session: Session, request: PreparedRequest, as: "command" | "curl"): Promise<string>;
  /** Where a server comes from. By default, what its entry says. */
  originOf?(server: string): Pick<ServerView, "nameInConfig" | "host" | "file" | "isTyped">;
  /** Reads the configs again, which changes `entries`. If it rejects, they stay as they were. */
  reload?(): Promise<void>;
  /** How the configs stand on disk. It is asked every second while a page is open. */
  inspectConfigs?(): Promise<Pick<Setup, "changedFiles" | "problems">>;
  /** What the lockfile recorded of a server at the last `check`. */
  locked?(server: string): { instructions?: string; tools: Tool[] } | undefined;
  /** What each host gives its model, or `undefined` if no server belongs to a host. */
  examine?(signal: AbortSignal): Promise<DoctorReport | undefined>;
  login?(server: string, options: { signal: AbortSignal; onAuthorize: (url: string) => void }): Promise<void>;
  edits?: { hosts: NonNullable<Setup["hosts"]>; plan(edit: PageEdit, signal: AbortSignal): Promise<PlannedEdit> };
  /** Whoever has the page can run any command through this. `add` gives the new server's key in `entries`. */
  typedServers?: { add(server: TypedServer): Promise<string>; remove(server: string): void };
}
