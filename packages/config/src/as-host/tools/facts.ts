import type { Finding } from "@mcp-rollcall/core";
import type { Fact, Topics } from "../fact.js";
import type { HostConfig, HostServer } from "../host-config.js";

/** One tool of one server, by the names that a host may build on. */
export interface ToolIdentity {
  /** The server's name in the config. */
  server: string;
  /** The tool's name on the wire. */
  tool: string;
  /** The title or name that the server gives itself. */
  serverTitle?: string;
}

/** Gives a tool's name for the model. It first sees all that pass the filters, since a clash may change a name. */
export type Naming = (all: readonly ToolIdentity[], config: HostConfig) => (tool: ToolIdentity) => string;

export interface FilterScope {
  config: HostConfig;
  server: HostServer;
  /** The names of the server's tools. */
  names: readonly string[];
}

export interface FilterResult {
  passes: (name: string) => boolean;
  /** What does not do as the user meant. `word` is the text in the config to point at. */
  findings: (Finding & { word?: string })[];
}

export type Filter = (scope: FilterScope) => FilterResult;

/** Which of a server's tools a host gives its model, and under which names. */
export interface ToolFacts {
  names?: Fact<Naming>;
  /** What becomes of tools that would get one name: the last is kept, or the naming tells them apart. */
  clashes?: Fact<"last-wins" | "renamed">;
  /** The most characters in the names of server and tool together. A tool with more is dropped. */
  nameLimit?: Fact<number>;
  filters?: Fact<Filter>;
  /** Whether it hides a tool whose `_meta.ui.visibility` leaves out the model. */
  hidesAppTools?: Fact<boolean>;
  /** The characters of a description that the model gets. */
  descriptionLimit?: Fact<number>;
  /** Says why the model gets a server's tools only on demand, if that is so. */
  deferral?: Fact<(server: HostServer) => { message: string; hint: string } | undefined>;
}

export const TOOL_TOPICS: Topics<ToolFacts> = {
  names: "Tool names",
  clashes: "Name clashes",
  nameLimit: "Names too long",
  filters: "Filters",
  hidesAppTools: "Tools for apps only",
  descriptionLimit: "Long descriptions",
  deferral: "Deferred tools",
};

/** Only some hosts do anything of this kind, so the lack of a fact is no gap. */
export const OPTIONAL_TOOL_TOPICS: readonly (keyof ToolFacts)[] = ["nameLimit", "descriptionLimit", "deferral"];
