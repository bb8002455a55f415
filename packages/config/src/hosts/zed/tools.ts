import { exactNames } from "../../allowlists/patterns.js";
import { staleFindings } from "../../allowlists/stale.js";
import { approximate, fact } from "../../as-host/fact.js";
import type { Filter, Naming, ToolFacts, ToolIdentity } from "../../as-host/tools/facts.js";
import { sharedKeys } from "../../as-host/tools/naming.js";
import { passesLists } from "../../allowlists/filter.js";
import { profileLists, zed } from "./dialect.js";

const MAX_LENGTH = 64;

const names: Naming = (all) => {
  const cutName = ({ tool }: ToolIdentity): string => tool.slice(0, MAX_LENGTH);
  const shared = sharedKeys(all, cutName, ({ server, tool }) => `${server}\0${tool}`);
  return (each) => {
    const name = cutName(each);
    const room = MAX_LENGTH - name.length - 1;
    return shared.has(name) && room > 0 ? `${each.server.slice(0, room)}_${name}` : name;
  };
};

const defaultProfile: Filter = ({ config, server, names }) => {
  const { allow, deny } = profileLists(config.settings, server.name);
  const list = { label: "The profile", matching: exactNames };
  return {
    passes: passesLists({ allow, deny }, exactNames),
    findings: [
      ...staleFindings({ ...list, kind: "allow", items: allow ?? [] }, names, zed.name),
      ...staleFindings({ ...list, kind: "deny", items: deny ?? [] }, names, zed.name),
    ],
  };
};

export const tools: ToolFacts = {
  // A clash with one of Zed's own tools brings the prefix too, and we have no list of those.
  names: approximate(names, ["`TOOL`, cut at 64. Only in a clash does the server's name go first.", "source"]),
  filters: fact(defaultProfile, [
    "The default profile's boolean for the exact name, so `*` is literal. Without one, its `enable_all_context_servers`.",
    "source",
  ]),
};
