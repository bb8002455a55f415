import { fact } from "../../as-host/fact.js";
import type { StartFacts } from "../../as-host/start/facts.js";
import { passedByReference, filling, hostFolder, keepOnly, SDK_NAMES } from "../../as-host/start/rules.js";

export const start: StartFacts = {
  inherited: fact({ pass: ({ env }) => keepOnly(env, SDK_NAMES), ...passedByReference((name) => `\${env:${name}}`) }, [
    "Only the SDK's list.",
    "source",
  ]),
  envFile: fact(null, ["None.", "source"]),
  references: fact(filling(["env", "editor"], "kept"), [
    "`${env:NAME}` and `${workspaceFolder}`. An unset one stays as text.",
    "source",
  ]),
  searchPath: fact("login-shell", ["VS Code's.", "source"]),
  folder: fact(hostFolder, ["The first workspace folder.", "source"]),
  timeout: fact({ of: () => 60_000 }, ["60 s. The entry's `timeout` is for tool calls.", "source"]),
};
