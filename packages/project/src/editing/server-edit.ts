import type { ConfigChoice, EditPlan, WrapOptions } from "@mcp-rollcall/config";
import type { ServerEntry } from "@mcp-rollcall/core";
import type { ServerExamination } from "../doctor/report.js";

/** With a host and no file, the file is the one of that host that holds the server, or its user file. */
export type ServerEdit = { name: string } & ConfigChoice &
  (
    | { action: "add"; entry: ServerEntry; /** `false`: the server is not started first. */ check?: boolean }
    | { action: "remove" | "enable" | "disable" | "pin" | "unwrap" }
    | ({ action: "wrap" } & WrapOptions)
    | { action: "copy"; to: string }
  );

export interface ServerEditPlan extends EditPlan {
  /** What to do after the write, for the host to take it up. */
  restart?: string;
  /** What a new server gave when it was started as its host would. */
  tried?: ServerExamination;
}
