import type { JsonObject } from "@mcp-rollcall/core";
import { fact } from "../../as-host/fact.js";
import type { FileFacts, Mistake, MistakeSite } from "../../as-host/files/facts.js";
import { knownKeys, missingKey, usualPlaces } from "../../as-host/files/rules.js";
import { goose } from "./dialect.js";

function mistakes({ raw }: MistakeSite): Mistake[] {
  const found = [
    ...missingKey(raw, "enabled", "Add enabled: true.", "entry"),
    ...missingKey(raw, "type", "Add type: stdio or type: streamable_http.", "entry"),
    ...missingKey(raw, "name", "Add a name.", "entry"),
  ];
  if (raw.type === "stdio") {
    found.push(...missingKey(raw, "cmd", "Name the program in cmd.", "entry"));
    found.push(...missingKey(raw, "args", "Add args: [].", "entry"));
  }
  if (raw.type === "sse") {
    const hint = "Use type: streamable_http, if the server offers it.";
    found.push({ problem: "it no longer supports SSE", hint, at: ["type"], loses: "entry" });
  }
  return found;
}

function obeyed(raw: JsonObject): JsonObject {
  const { command, ...known } = knownKeys(goose, raw, ["name"]);
  return known;
}

export const files: FileFacts = {
  places: fact({ all: (scope) => usualPlaces(goose, scope) }, ["One file, `~/.config/goose/config.yaml`.", "docs"]),
  switches: fact({ remedy: "Write enabled: false." }, ["`enabled: false`.", "source"]),
  mistakes: fact(mistakes, [
    "An entry without `enabled`, `type` or `name`, a local one without `cmd` or `args`, and `type: sse`.",
    "source",
  ]),
  unknownKeys: fact(obeyed, ["Ignored.", "source"]),
};
