import { preview } from "@mcp-rollcall/core/internal";
import { groupBy } from "../canonical.js";
import { lintRule, type OfferedTool } from "./rule.js";

/** Most providers take no longer name, so hosts cut there. */
const MAX_PREFIXED_LENGTH = 64;

export const sanitised = (name: string): string => name.replace(/[^\w-]/g, "_");

/** The ways in which hosts name a tool for the model. A tool is reported only for the first in which it collides. */
const NAMINGS = {
  mcpPrefix: ({ server, tool }: OfferedTool) => sanitised(`mcp__${server}__${tool.name}`).slice(0, MAX_PREFIXED_LENGTH),
  serverPrefix: ({ server, tool }: OfferedTool) => sanitised(`${server}_${tool.name}`).slice(0, MAX_PREFIXED_LENGTH),
  unchanged: ({ tool }: OfferedTool) => tool.name,
  sanitised: ({ tool }: OfferedTool) => sanitised(tool.name),
};

interface Collision {
  naming: string;
  /** The name that both tools get. */
  name: string;
  first: OfferedTool;
  later: OfferedTool;
}

function collisionsAmong(tools: readonly OfferedTool[]): Collision[] {
  const found = new Map<OfferedTool, Collision>();
  for (const [naming, nameOf] of Object.entries(NAMINGS)) {
    for (const [name, [first, ...others]] of groupBy(tools, nameOf)) {
      if (!first) continue;
      for (const later of others) {
        const isDuplicateTool = first.server === later.server && first.tool.name === later.tool.name;
        if (!isDuplicateTool && !found.has(later)) found.set(later, { naming, name, first, later });
      }
    }
  }
  return [...found.values()];
}

export const nameCollision = lintRule({
  id: "name-collision",
  level: "warning",
  help: "Two servers offer the same name",
  check: {
    *offered(tools) {
      for (const { naming, first, later } of collisionsAmong(tools)) {
        if (naming !== "unchanged") continue;
        yield {
          server: later.server,
          tool: later.tool.name,
          path: "/name",
          message: `The server ${preview(first.server)} offers this name too`,
          hint: "A host that adds no prefix keeps only one. Filter the other out.",
        };
      }
    },
  },
});

export const prefixedCollision = lintRule({
  id: "prefixed-collision",
  level: "warning",
  help: "Two names become one after a host prefixes and sanitises them",
  check: {
    *offered(tools) {
      for (const { naming, name, first, later } of collisionsAmong(tools)) {
        if (naming === "unchanged") continue;
        yield {
          server: later.server,
          tool: later.tool.name,
          path: "/name",
          message: `This and ${preview(first.tool.name)} of ${preview(first.server)} both become ${preview(name)}`,
          hint: "Rename a server or a tool, or filter one of the two out.",
        };
      }
    },
  },
});
