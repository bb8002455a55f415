import type { Tool } from "@mcp-rollcall/core";

/** The tools of a server that reach the agent. */
export type Visible = (server: string, tools: Tool[]) => Tool[];
