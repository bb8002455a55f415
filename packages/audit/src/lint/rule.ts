import type { Finding, Severity, Tool } from "@mcp-rollcall/core";

/** A tool that reaches the agent. */
export interface OfferedTool {
  server: string;
  tool: Tool;
}

export interface ListedServer {
  tools: readonly Tool[];
  instructions: string;
}

/** What a check reports. The rule's id and level are added to it, and so are the server and tool that it looked at. */
export type Problem = Pick<Finding, "message" | "hint" | "path" | "server" | "tool">;

/** To add a rule, write one of these and put it into `LINT_RULES`. */
export interface LintRule<Id extends string = string> {
  id: Id;
  /** Its severity, unless the user sets another. */
  level: Severity;
  /** What it finds, in one line. */
  help: string;
  /** A rule has one check for each scope that it looks at. */
  check: {
    tool?: (tool: Tool) => Iterable<Problem>;
    server?: (server: ListedServer) => Iterable<Problem>;
    /** The tools of all servers together, after allow and deny lists. */
    offered?: (tools: readonly OfferedTool[]) => Iterable<Problem>;
  };
}

/** Keeps the id's literal type, from which `RuleId` is made. */
export const lintRule = <Id extends string>(rule: LintRule<Id>): LintRule<Id> => rule;
