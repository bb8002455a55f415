import { parse } from "node:path";
import { approximate, fact } from "../../as-host/fact.js";
import type { StartFacts } from "../../as-host/start/facts.js";
import { addToEntryEnv, fillNothing, keepOnly, SDK_NAMES } from "../../as-host/start/rules.js";

export const start: StartFacts = {
  inherited: approximate(
    { pass: ({ env }) => keepOnly(env, SDK_NAMES), remedy: addToEntryEnv("env", () => "ITS VALUE") },
    ["A short list. Its names are not published, so the SDK's list stands in.", "docs"],
  ),
  references: fact(fillNothing, ["None is filled in.", "issue"]),
  searchPath: approximate("desktop", [
    "That of a desktop app. Whether it adds the shell's folders is not known.",
    "docs",
  ]),
  folder: approximate(({ cwd }) => parse(cwd).root, ["Not defined, and it may be `/`.", "docs"]),
};
