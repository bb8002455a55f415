import { existsSync } from "node:fs";
import { fact } from "../../as-host/fact.js";
import type { FileFacts, FileScope, Mistake, MistakeSite, Source } from "../../as-host/files/facts.js";
import {
  knownKeys,
  missingAddress,
  sourcesOf,
  unknownType,
  type ValueType,
  wrongTypes,
} from "../../as-host/files/rules.js";
import { recordOf } from "../helpers.js";
import { cline, settingsFile } from "./dialect.js";

const TYPES: Record<string, ValueType> = {
  command: "string",
  args: "strings",
  env: "string map",
  url: "string",
  headers: "string map",
  disabled: "boolean",
  autoApprove: "strings",
};

/** The extension's earlier file counts until Cline has migrated it. */
function sources(scope: FileScope): Source[] {
  const current = settingsFile(scope);
  return sourcesOf("user", existsSync(current) ? [current] : cline.userFiles?.(scope));
}

function mistakes({ raw }: MistakeSite): Mistake[] {
  return [
    ...missingAddress({ ...raw, ...recordOf(raw.transport) }, "file"),
    ...unknownType(raw, ["stdio", "sse", "streamableHttp"], "file"),
    ...wrongTypes(raw, TYPES, "file"),
  ];
}

export const files: FileFacts = {
  places: fact({ all: sources }, [
    "One file, in `~/.cline/data/settings`. `CLINE_MCP_SETTINGS_PATH`, `CLINE_DATA_DIR` and `CLINE_DIR` move it.",
    "source",
  ]),
  merging: fact({ entries: "whole" }, ["It has only one file.", "source"]),
  trust: fact(null, ["It reads no file of the project.", "source"]),
  switches: fact({ remedy: 'Write "disabled": true.' }, ["`disabled: true`.", "source"]),
  syntax: fact({ allows: "nothing" }, ["The file is lost, also over a comment.", "source"]),
  mistakes: fact(mistakes, [
    'In the extension, any invalid entry loses the file: `type: "http"`, or a number in `env`.',
    "source",
  ]),
  unknownKeys: fact((raw) => knownKeys(cline, raw, ["transport", "oauth", "oauthClient"]), ["Ignored.", "source"]),
};
