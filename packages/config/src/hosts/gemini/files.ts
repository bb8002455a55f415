import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fact } from "../../as-host/fact.js";
import type { FileFacts, FileScope, Mistake, MistakeSite, Refusal, Source } from "../../as-host/files/facts.js";
import { joinLists, knownKeys, missingAddress, wrongTypes } from "../../as-host/files/rules.js";
import type { KeyPath } from "../../syntax/syntax.js";
import { EXTENSION_FILE, gemini, systemDefaults, systemSettings, userFolder } from "./dialect.js";
import { refuseFolder } from "./trust.js";

/** With these, a project can pass secrets to the user's servers, or undo the user's list of allowed ones. */
const STEERING_KEYS = [
  ["security", "environmentVariableRedaction"],
  ["advanced", "excludedEnvVars"],
  ["mcp", "allowed"],
];
const JOINED_LISTS = ["mcp.excluded", "tools.exclude", "advanced.excludedEnvVars"];

const sources = (scope: FileScope): Source[] => [
  { file: join(userFolder(scope), "extensions", "*", EXTENSION_FILE), scope: "user", holds: "servers" },
  { file: systemDefaults(scope), scope: "system" },
  { file: join(userFolder(scope), "settings.json"), scope: "user" },
  { file: join(scope.cwd, ".gemini", "settings.json"), scope: "project", steeringKeys: STEERING_KEYS },
  { file: systemSettings(scope), scope: "system" },
];

const named = (source: Source): Source[] => [
  basename(source.file) === EXTENSION_FILE ? { ...source, holds: "servers" } : source,
];

function lists(lower: unknown[], higher: unknown[], path: KeyPath): unknown[] {
  const key = path.join(".");
  if (key !== "mcp.allowed") return JOINED_LISTS.includes(key) ? joinLists(lower, higher) : higher;
  const allowed = new Set(higher);
  return lower.filter((name) => allowed.has(name));
}

function brokenSwitches(scope: FileScope): Refusal | undefined {
  const file = join(userFolder(scope), "mcp-server-enablement.json");
  try {
    if (existsSync(file)) JSON.parse(readFileSync(file, "utf8"));
    return undefined;
  } catch {
    const message = "Gemini CLI switches every server off, since it cannot read this file as strict JSON";
    return { message, hint: "Correct the file, or delete it.", file };
  }
}

function mistakes({ raw }: MistakeSite): Mistake[] {
  if (raw.httpUrl !== undefined || raw.url !== undefined) return [];
  return [...missingAddress(raw, "entry"), ...wrongTypes(raw, { env: "string map" }, "entry")];
}

export const files: FileFacts = {
  places: fact({ all: sources, named }, [
    "Extensions, `system-defaults.json`, `~/.gemini/settings.json`, `.gemini/settings.json` of the start folder only, the system's `settings.json`. `GEMINI_CLI_HOME`, `GEMINI_CLI_SYSTEM_SETTINGS_PATH` and `GEMINI_CLI_SYSTEM_DEFAULTS_PATH` move them.",
    "source",
  ]),
  merging: fact({ entries: "whole", lists }, [
    "The highest entry counts whole. `mcp.excluded` is joined, and `mcp.allowed` intersected.",
    "source",
  ]),
  trust: fact({ refuse: refuseFolder, stopsAll: true }, [
    "No server starts in a folder that `trustedFolders.json` does not trust, unless `GEMINI_CLI_TRUST_WORKSPACE=true` or `security.folderTrust.enabled` is false.",
    "source",
  ]),
  switches: fact(
    { fault: brokenSwitches, remedy: 'Run "gemini mcp disable NAME", or add the name to mcp.excluded.' },
    [
      "`mcp-server-enablement.json`, `mcp.excluded` or `mcp.allowed`. `disabled` and `enabled` in the entry are ignored.",
      "run",
    ],
    ["If the first is not strict JSON, every server is off.", "run"],
  ),
  syntax: fact({ allows: "comments", needsBareJson: true, isFatal: true }, [
    "It does not start, also on a trailing comma, a byte order mark or an empty file.",
    "run",
  ]),
  mistakes: fact(
    mistakes,
    ["An entry without an address is lost.", "source"],
    ["So is one with a number in `env`.", "run"],
  ),
  unknownKeys: fact((raw) => knownKeys(gemini, raw), ["Ignored.", "run"]),
};
