import { fact } from "../../as-host/fact.js";
import type { Naming, ToolFacts } from "../../as-host/tools/facts.js";
import { listsInEntry } from "../../as-host/tools/filters.js";
import { goose } from "./dialect.js";

const sanitise = (name: string): string =>
  name
    .replace(/\s/g, "")
    .replace(/[^\w-]/gu, "_")
    .toLowerCase();

const names: Naming = (_, { servers }) => {
  const ownNames = new Map(servers.map(({ name, raw }) => [name, typeof raw.name === "string" ? raw.name : name]));
  return ({ server, tool }) => `${sanitise(ownNames.get(server) ?? server)}__${tool}`;
};

export const tools: ToolFacts = {
  names: fact(names, [
    "`NAME__TOOL`, never cut. NAME is the entry's `name` in lower case, without spaces, and with `_` for other characters outside `A-Za-z0-9_-`.",
    "source",
  ]),
  filters: fact(listsInEntry(goose), ["`available_tools` matches exact names. An empty list allows all.", "source"]),
};
