import { basename, join } from "node:path";
import { approximate, fact } from "../../as-host/fact.js";
import type { FileFacts, FileScope, Source } from "../../as-host/files/facts.js";
import { usualPlaces } from "../../as-host/files/rules.js";
import { vscode } from "./dialect.js";

const BORROWED: Partial<Source> = { isBorrowed: true, wrappers: [["mcpServers"]] };

function sources(scope: FileScope): Source[] {
  const copilotFolder = scope.env.COPILOT_HOME || join(scope.home, ".copilot");
  const {
    cwd,
    projectFolders: [root = cwd],
  } = scope;
  // The workspace that is open is not known. It is most likely the repository, or this folder.
  const all = [root, cwd].flatMap((folder): Source[] => [
    { file: join(copilotFolder, "mcp-config.json"), scope: "user", ...BORROWED },
    ...usualPlaces(vscode, { ...scope, cwd: folder }),
    { file: join(folder, ".mcp.json"), scope: "project", ...BORROWED },
  ]);
  return all.map((source) => ({ ...source, holds: "servers" }));
}

const named = (source: Source): Source[] => [
  { ...source, holds: "servers", ...([".mcp.json", "mcp-config.json"].includes(basename(source.file)) && BORROWED) },
];

export const files: FileFacts = {
  places: fact({ all: sources, named }, [
    "`mcp.json` of the profile and of `.vscode`, the workspace's `.mcp.json`, and `mcp-config.json` in `COPILOT_HOME` or `~/.copilot`.",
    "docs",
  ]),
  merging: approximate({ entries: "whole" }, [
    "One of them stays on, unless `chat.mcp.collisionBehavior` is `suffix`.",
    "source",
  ]),
  trust: fact(null, ["A workspace's servers need Workspace Trust, which no config file shows.", "docs"]),
  switches: fact({ remedy: "Disable the server in VS Code itself." }, [
    "Only in the app. No config file shows it.",
    "docs",
  ]),
};
