import { readdirSync } from "node:fs";
import { join } from "node:path";
import { approximate, fact } from "../../as-host/fact.js";
import type { FileFacts, FileScope, Source } from "../../as-host/files/facts.js";
import { missingKey, sourcesOf, usualPlaces } from "../../as-host/files/rules.js";
import { claudeDesktop } from "./dialect.js";

/** The packaged build for Windows keeps its file in a folder named after the package. */
function packagedFiles({ platform, env }: FileScope): string[] {
  if (platform !== "win32" || !env.LOCALAPPDATA) return [];
  const packages = join(env.LOCALAPPDATA, "Packages");
  try {
    return readdirSync(packages)
      .filter((name) => name.startsWith("Claude_"))
      .map((name) => join(packages, name, "LocalCache", "Roaming", "Claude", "claude_desktop_config.json"));
  } catch {
    return [];
  }
}

const sources = (scope: FileScope): Source[] => [
  ...usualPlaces(claudeDesktop, scope),
  ...sourcesOf("user", packagedFiles(scope)),
];

const REMOTE_HINT = "This file takes local servers only. Add a remote one as a connector in the app's settings.";

export const files: FileFacts = {
  places: fact(
    { all: sources },
    ["`claude_desktop_config.json`.", "docs"],
    ["The MSIX build for Windows has it under `%LOCALAPPDATA%\\Packages`.", "issue"],
  ),
  syntax: approximate({ allows: "nothing" }, ["The file is plain JSON.", "docs"]),
  mistakes: fact(
    ({ raw }) => missingKey(raw, "command", raw.url === undefined ? "Add the command." : REMOTE_HINT, "entry"),
    ["An entry without `command`, so any with a URL. Builds of 2025 lose the whole file over it.", "issue"],
  ),
};
