import { fact } from "../../as-host/fact.js";
import type { FileFacts } from "../../as-host/files/facts.js";
import { usualPlaces } from "../../as-host/files/rules.js";
import { zed } from "./dialect.js";

export const files: FileFacts = {
  places: fact({ all: (scope) => usualPlaces(zed, scope) }, [
    "The user's `settings.json` and `.zed/settings.json`.",
    "source",
  ]),
  switches: fact({ remedy: 'Write "enabled": false.' }, ["`enabled: false`.", "source"]),
};
