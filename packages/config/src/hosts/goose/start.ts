import { fact } from "../../as-host/fact.js";
import type { FillReferences, StartFacts, StartRefusal, StartScope } from "../../as-host/start/facts.js";
import { filling, hostFolder } from "../../as-host/start/rules.js";
import { stringsOf } from "../helpers.js";

const fillDollars = filling(["plain", "bare"], "kept");

/** Only the entry's own variables count, and not the rest of the environment. */
const fillReferences: FillReferences = (text, field, scope) => {
  if (field !== "headers" && field !== "url") return text;
  const { entry, raw } = scope.server;
  const valueOf: StartScope["valueOf"] = (reference) => {
    if (entry.env && Object.hasOwn(entry.env, reference.name)) return entry.env[reference.name];
    return stringsOf(raw.env_keys).includes(reference.name) ? scope.valueOf(reference) : undefined;
  };
  return fillDollars(text, field, { ...scope, valueOf });
};

function secretsOutOfReach({ server, env }: StartScope): StartRefusal | undefined {
  const missing = stringsOf(server.raw.env_keys).filter((name) => env[name] === undefined);
  if (missing.length === 0) return undefined;
  return {
    message: `Goose takes ${missing.join(", ")} from its secret store, which is not read here, and fails without`,
    hint: "Export it for this run.",
    isOursOnly: true,
  };
}

export const start: StartFacts = {
  inherited: fact({ pass: ({ env, cwd }) => ({ ...env, GOOSE_WORKING_DIR: cwd }) }, [
    "All. It adds `GOOSE_WORKING_DIR`.",
    "source",
  ]),
  references: fact(fillReferences, [
    "`${NAME}` and `$NAME` in the address and headers, from `envs` and `env_keys` only. An unset one stays as text.",
    "source",
  ]),
  requirements: fact(secretsOutOfReach, ["Each of `env_keys`, from its secret store.", "source"]),
  searchPath: fact("terminal", ["The terminal's, with more folders added.", "source"]),
  folder: fact(hostFolder, ["Where Goose was started.", "source"]),
};
