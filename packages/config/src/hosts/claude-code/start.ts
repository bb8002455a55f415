import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fact } from "../../as-host/fact.js";
import type { FillReferences, StartFacts, StartRefusal, StartScope } from "../../as-host/start/facts.js";
import { passedByReference, filling, hostFolder, keepWhere } from "../../as-host/start/rules.js";

const fillPlain = filling(["plain"], "kept");

function isPlugins({ server }: StartScope): boolean {
  const file = server.entry.source?.file;
  if (!file) return false;
  return basename(file) === "plugin.json" || existsSync(join(dirname(file), ".claude-plugin"));
}

/** Claude Code sets its own variables for the server. Only in a plugin does it also fill them in. */
const fillReferences: FillReferences = (text, field, scope) => {
  if (isPlugins(scope)) return fillPlain(text, field, scope);
  const valueOf: StartScope["valueOf"] = (reference) =>
    reference.name.startsWith("CLAUDE_")
      ? scope.valueOf({ ...reference, kind: "env", syntax: "env" })
      : scope.valueOf(reference);
  return fillPlain(text, field, { ...scope, valueOf });
};

/** These two switches withhold variables by lists that are not published. */
function unknownRestriction({ env, server }: StartScope): StartRefusal | undefined {
  const name = ["CLAUDE_CODE_MCP_ALLOWLIST_ENV", "CLAUDE_CODE_SUBPROCESS_ENV_SCRUB"].find((each) => env[each] === "1");
  if (name && server.entry.command) {
    return {
      message: `With ${name}=1, which variables Claude Code passes is not known`,
      hint: `Unset it for this run.`,
      isOursOnly: true,
    };
  }
  return undefined;
}

export const start: StartFacts = {
  inherited: fact(
    {
      pass: ({ env, cwd }) => ({
        ...keepWhere(env, (name) => !name.startsWith("OTEL_")),
        CLAUDE_PROJECT_DIR: cwd,
        CLAUDECODE: "1",
      }),
      ...passedByReference((name) => `\${${name}}`),
    },
    ["All but `OTEL_*`. It adds `CLAUDE_PROJECT_DIR` and `CLAUDECODE=1`.", "docs"],
  ),
  references: fact(fillReferences, [
    "`${NAME}` and `${NAME:-default}`. An unset one stays as text. `${CLAUDE_PROJECT_DIR}` is filled in only in plugins.",
    "docs",
  ]),
  requirements: fact(unknownRestriction, [
    "`CLAUDE_CODE_MCP_ALLOWLIST_ENV` and `CLAUDE_CODE_SUBPROCESS_ENV_SCRUB` withhold more variables; which, is not known.",
    "docs",
  ]),
  searchPath: fact("terminal", ["The terminal's.", "docs"]),
  folder: fact(hostFolder, ["Where Claude Code was started, and not the folder of `.mcp.json`.", "docs"]),
  timeout: fact(
    {
      of: ({ env }) => (Number(env.MCP_TIMEOUT) > 0 ? Number(env.MCP_TIMEOUT) : 30_000),
      remedy: "Start Claude Code with a larger MCP_TIMEOUT, which is in milliseconds.",
    },
    ["The variable `MCP_TIMEOUT`, by default 30 s. The entry's `timeout` is for tool calls.", "docs"],
  ),
};
