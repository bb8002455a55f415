import { fact } from "../../as-host/fact.js";
import type { FileFacts, Mistake, MistakeSite } from "../../as-host/files/facts.js";
import {
  knownKeys,
  misplacedKeys,
  missingAddress,
  missingKey,
  unknownType,
  usualPlaces,
  type ValueType,
  wrongTypes,
} from "../../as-host/files/rules.js";
import { roo } from "./dialect.js";

const TYPES: Record<string, ValueType> = {
  command: "string",
  args: "strings",
  env: "string map",
  url: "string",
  headers: "string map",
  disabled: "boolean",
  timeout: "number",
  alwaysAllow: "strings",
  disabledTools: "strings",
};
const MAX_TIMEOUT_SECONDS = 3600;

function mistakes({ raw, source }: MistakeSite): Mistake[] {
  const loses = source.scope === "project" ? "file" : "entry";
  const found = [
    ...missingAddress(raw, loses),
    ...unknownType(raw, ["stdio", "sse", "streamable-http"], loses),
    ...wrongTypes(raw, TYPES, loses),
  ];
  if (raw.url !== undefined) {
    found.push(...misplacedKeys(raw, ["command", "args", "env"], "url", loses));
    found.push(...missingKey(raw, "type", 'A URL needs "type": "streamable-http" or "sse".', loses));
  }
  if (typeof raw.timeout === "number" && (raw.timeout < 1 || raw.timeout > MAX_TIMEOUT_SECONDS)) {
    const problem = `"timeout" must be from 1 to ${MAX_TIMEOUT_SECONDS}`;
    found.push({ problem, hint: "Give it in seconds.", at: ["timeout"], loses });
  }
  return found;
}

export const files: FileFacts = {
  places: fact({ all: (scope) => usualPlaces(roo, scope) }, ["`mcp_settings.json`, `.roo/mcp.json`.", "source"]),
  merging: fact({ entries: "whole", skipsDisabled: true }, [
    "The project's entry counts whole. If it is disabled, the user's does.",
    "source",
  ]),
  trust: fact(null, ["It does not ask.", "source"]),
  switches: fact({ remedy: 'Write "disabled": true.' }, ["`disabled: true`.", "source"]),
  syntax: fact({ allows: "nothing" }, ["The file is lost, also over a comment.", "source"]),
  mistakes: fact(mistakes, [
    "A wrong type, a URL with `env` or without `type`, or a `timeout` over 3600. In the project's file, it loses the whole file.",
    "source",
  ]),
  unknownKeys: fact((raw) => knownKeys(roo, raw), ["Ignored.", "source"]),
};
