import { fact } from "../../as-host/fact.js";
import type { FileFacts } from "../../as-host/files/facts.js";
import { usualPlaces } from "../../as-host/files/rules.js";
import { cursor } from "./dialect.js";

export const files: FileFacts = {
  places: fact({ all: (scope) => usualPlaces(cursor, scope) }, [
    "`~/.cursor/mcp.json` and `.cursor/mcp.json`.",
    "docs",
  ]),
  switches: fact({ remedy: "Disable the server in Cursor's MCP settings." }, [
    "In the app, or with `agent mcp`. No config file is known to show it.",
    "docs",
  ]),
};
