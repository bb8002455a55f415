import { approximate } from "../../as-host/fact.js";
import type { StartFacts } from "../../as-host/start/facts.js";
import { entryEnvFile, filling } from "../../as-host/start/rules.js";

const fillReferences = filling(["env", "editor"], "kept");

export const start: StartFacts = {
  entryEnv: approximate({ apply: (own, scope) => ({ ...entryEnvFile(scope, fillReferences), ...own }) }, [
    "`env` and `envFile`. Which of them wins is not known.",
    "docs",
  ]),
  references: approximate(fillReferences, [
    "`${env:NAME}` and the editor's variables. What becomes of an unset one is not known.",
    "docs",
  ]),
  searchPath: approximate("desktop", [
    "That of a desktop app. Whether it adds the shell's folders is not known.",
    "docs",
  ]),
};
