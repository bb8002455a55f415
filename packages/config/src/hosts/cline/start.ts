import { fact } from "../../as-host/fact.js";
import type { StartFacts } from "../../as-host/start/facts.js";
import { passedByReference, filling, keepOnly, SDK_NAMES } from "../../as-host/start/rules.js";

// Cline's extension and its CLI read one file and start servers differently. These are the extension's ways.
export const start: StartFacts = {
  inherited: fact({ pass: ({ env }) => keepOnly(env, SDK_NAMES), ...passedByReference((name) => `\${env:${name}}`) }, [
    "Only the SDK's list. Cline's CLI passes all.",
    "source",
  ]),
  references: fact(filling(["env"], "kept"), ["`${env:NAME}`. An unset one stays as text.", "source"]),
  searchPath: fact("login-shell", ["VS Code's.", "source"]),
  timeout: fact(
    {
      of: ({ server }) => server.entry.timeout ?? 60_000,
      remedy: 'Raise the entry\'s "timeout", which is in seconds.',
    },
    ["`timeout`, by default 60 s. Cline's CLI waits only 3 s by default.", "source"],
  ),
};
