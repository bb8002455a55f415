import { approximate, fact } from "../../as-host/fact.js";
import type { StartFacts } from "../../as-host/start/facts.js";
import { fillNothing, wholeEnvironment } from "../../as-host/start/rules.js";

export const start: StartFacts = {
  inherited: fact({ pass: wholeEnvironment }, ["All.", "source"]),
  references: approximate(fillNothing, [
    "Zed fills in none. It runs the command through the system's shell, and what that fills in is not known.",
    "source",
  ]),
  searchPath: fact("login-shell", ["A login shell's.", "docs"]),
};
