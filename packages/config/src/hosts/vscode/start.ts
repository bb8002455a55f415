import { delimiter } from "node:path";
import { isRecord } from "@mcp-rollcall/core/internal";
import { fact } from "../../as-host/fact.js";
import type { FillReferences, StartFacts, StartScope } from "../../as-host/start/facts.js";
import { entryEnvFile, filling, hostFolder, unreadableEnvFile, wholeEnvironment } from "../../as-host/start/rules.js";
import type { Environment } from "../../context.js";
import { expandTilde } from "../../variables/lookup.js";

const fillOwn = filling(["env", "editor", "input"], "emptied");
const fillPlain = filling(["plain"], "kept");

const fillReferences: FillReferences = (text, field, scope) => {
  const isClaudeFile = /[\\/]\.mcp\.json$/.test(scope.server.entry.source?.file ?? "");
  const filled = fillOwn(isClaudeFile ? fillPlain(text, field, scope) : text, field, scope);
  return field === "command" || field === "cwd" ? expandTilde(filled, scope.home) : filled;
};

function applyEntryEnv(own: Record<string, string>, scope: StartScope): Environment {
  const env: Environment = { ...entryEnvFile(scope, fillReferences), ...own };
  if (own.PATH !== undefined && scope.env.PATH) env.PATH = scope.env.PATH + delimiter + own.PATH;
  const written = isRecord(scope.server.raw.env) ? scope.server.raw.env : {};
  for (const name of Object.keys(written)) if (written[name] === null) env[name] = undefined;
  return env;
}

export const start: StartFacts = {
  inherited: fact({ pass: wholeEnvironment }, ["All, from a login shell.", "source"]),
  envFile: fact(null, ["Only the entry's `envFile`.", "source"]),
  entryEnv: fact({ apply: applyEntryEnv }, [
    "`envFile`, and then `env`. `null` unsets a variable. A `PATH` is appended to the inherited one.",
    "source",
  ]),
  references: fact(fillReferences, [
    "`${env:NAME}`, `${input:id}`, the editor's variables, and `~` in the command, its arguments and `cwd`. An unset one is emptied. `${NAME}` stays, except in `.mcp.json`.",
    "source",
  ]),
  requirements: fact(
    (scope) => unreadableEnvFile(scope, fillReferences),
    ["A readable `envFile`, if it names one.", "source"],
  ),
  searchPath: fact("login-shell", ["A login shell's.", "source"]),
  folder: fact(hostFolder, ["The workspace, or else the home folder.", "source"]),
  timeout: fact({ of: () => Infinity }, ["No limit.", "source"]),
};
