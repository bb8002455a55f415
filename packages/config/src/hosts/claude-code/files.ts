import { join } from "node:path";
import { fact } from "../../as-host/fact.js";
import type { FileFacts, FileScope, Mistake, MistakeSite, Refusal, ServerSite } from "../../as-host/files/facts.js";
import { joinLists, missingAddress, missingKey } from "../../as-host/files/rules.js";
import { valueAt } from "../../syntax/syntax.js";
import { indexOnce, stringSetOf } from "../helpers.js";
import { userFile, userFolder } from "./dialect.js";
import { allSources, namedSources, projectKeys } from "./places.js";

const RESERVED_NAMES = ["workspace", "claude-in-chrome", "computer-use", "Claude Preview", "Claude Browser"];

const projectStates = (scope: FileScope): unknown[] =>
  projectKeys(scope).map((key) => valueAt(scope.sideFile(userFile(scope)), ["projects", key]));

const isListed = (holders: unknown[], key: string, name: string): boolean =>
  holders.some((holder) => stringSetOf(valueAt(holder, [key])).has(name));

const deniedNames = indexOnce((rules) => new Set([rules].flat().map((rule) => valueAt(rule, ["serverName"]))));

function reasonOff({ name, source, settings, scope }: ServerSite): string | undefined {
  const states = projectStates(scope);
  if (deniedNames(settings.deniedMcpServers).has(name)) return "It is in deniedMcpServers.";
  if (isListed(states, "disabledMcpServers", name)) return "It is in this project's disabledMcpServers.";
  const isRejected = source.scope === "project" && isListed([...states, settings], "disabledMcpjsonServers", name);
  return isRejected ? "It is in disabledMcpjsonServers." : undefined;
}

function awaitsApproval({ name, settings, scope }: ServerSite): Refusal | undefined {
  const states = projectStates(scope);
  const isTrusted = states.some((state) => valueAt(state, ["hasTrustDialogAccepted"]) === true);
  const ownSettings = scope.sideFile(join(userFolder(scope), "settings.json"));
  const holders = [...states, isTrusted ? settings : ownSettings];
  const approvesAll = holders.some((holder) => valueAt(holder, ["enableAllProjectMcpServers"]) === true);
  if (approvesAll || isListed(holders, "enabledMcpjsonServers", name)) return undefined;
  return {
    message: "Claude Code holds this server back until you approve it",
    hint: "Start claude in this folder, trust the folder, and approve the server. claude -p does not ask.",
  };
}

function mistakes({ name, raw }: MistakeSite): Mistake[] {
  if (RESERVED_NAMES.includes(name)) {
    return [{ problem: "its name is reserved", hint: "Rename the server.", at: [], loses: "entry" }];
  }
  if (raw.type !== undefined || raw.command !== undefined) return [];
  if (raw.url === undefined) return missingAddress(raw, "entry");
  return missingKey(raw, "type", 'A URL needs "type": "http" or "sse".', "entry");
}

export const files: FileFacts = {
  places: fact({ all: allSources, named: namedSources }, [
    "Plugins, `~/.claude.json`, `.mcp.json`, the project's part of `~/.claude.json`. A `managed-mcp.json` shuts out all others. `settings.json` holds no servers. `CLAUDE_CONFIG_DIR` moves the user's files.",
    "docs",
  ]),
  merging: fact({ entries: "whole", lists: joinLists }, [
    "The highest entry counts whole. Lists in settings are joined.",
    "docs",
  ]),
  trust: fact(null, ["Approvals in the project's settings count only once the folder is trusted.", "docs"]),
  approval: fact(awaitsApproval, [
    "A server of `.mcp.json` waits for `enabledMcpjsonServers` or `enableAllProjectMcpServers`.",
    "docs",
  ]),
  switches: fact(
    { reasonOff, remedy: "Add the name to disabledMcpjsonServers or deniedMcpServers in a settings file." },
    [
      "`disabledMcpServers` by project in `~/.claude.json`; `disabledMcpjsonServers` or `deniedMcpServers` in a settings file.",
      "docs",
    ],
  ),
  syntax: fact({ allows: "nothing" }, ["The file is lost. It must be strict JSON.", "docs"]),
  mistakes: fact(mistakes, [
    "A malformed entry, a URL without `type`, and five reserved names such as `workspace`.",
    "docs",
  ]),
};
