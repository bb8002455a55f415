import type { Finding, ServerFailure, ServerStatus } from "@mcp-rollcall/core";

export interface OfferedTool {
  /** The server's own name for it. */
  name: string;
  /** The name that the model sees, or `null` where the host's naming is not known. */
  modelName: string | null;
  /** An estimate of what its definition adds to each request. */
  tokens: number;
}

/** One server, as one host finds it. */
export interface ServerExamination {
  status: ServerStatus;
  /** The tools that reach the model. */
  offered: OfferedTool[];
  /** The names of the tools that the server has and the model does not get, whether by choice or not. */
  withheld: string[];
  tokens: number;
  /** Why it is disabled, or failed. The findings have the detail. */
  reason?: string;
  /** How starting or listing failed, where it did. */
  error?: ServerFailure;
  /** The status is ours, and the host's may differ: it has a login, an input or a secret that we lack, or its ways are not known. */
  isUncertain?: true;
}

export interface HostExamination {
  name: string;
  /** The configs that were found, from the lowest precedence to the highest. */
  files: string[];
  servers: Record<string, ServerExamination>;
  /** What the offered tools of all its servers add to each request. */
  tokens: number;
  /** The topics on which this host's behaviour is not known. There, the server is treated leniently. */
  notKnown: string[];
}

export interface DoctorReport {
  hosts: Record<string, HostExamination>;
  /** As those of `check`, with `host`. */
  findings: Finding[];
  /** The servers belong to no host, so each was tried as every host would start it. */
  isComparison: boolean;
  /** A project's config got no yes, so its servers were left out. */
  isIncomplete: boolean;
  /** A finding reaches the severity that the settings fail on, or the report is incomplete. */
  hasFailed: boolean;
}
