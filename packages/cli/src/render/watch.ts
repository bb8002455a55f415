import { type Project, type WatchEvent, watchLists, type WatchOptions } from "@mcp-rollcall/project";
import { printLines, stdout, toJson } from "./terminal.js";
import { count, oneLine } from "./text.js";

const NOUNS = { tools: "tool", prompts: "prompt", resources: "resource", resourceTemplates: "template" };

function describe(event: WatchEvent): string {
  switch (event.event) {
    case "listed": {
      const state = event.isWatched ? "watching" : "not watched: the server does not announce changes";
      return `${count(event.ids.length, NOUNS[event.list])}, ${state}`;
    }
    case "added":
      return `${stdout.green("+")} ${NOUNS[event.list]} ${oneLine(event.id)}`;
    case "removed":
      return `${stdout.red("-")} ${NOUNS[event.list]} ${oneLine(event.id)}`;
    case "changed":
      return `${stdout.yellow("~")} ${NOUNS[event.list]} ${oneLine(`${event.id} (${event.fields.join(", ")})`)}`;
    case "failed":
      return `${stdout.red("failed")}: ${oneLine(event.error.message)}`;
    case "lost":
      return `${stdout.red("no longer watched")}: ${oneLine(event.error.message)}`;
    case "disabled":
      return stdout.dim("disabled");
  }
}

/** Prints a line for each event, until no server is left to watch. Says whether any failed. */
export async function printChanges(
  project: Project,
  options: Omit<WatchOptions, "onEvent">,
  format: "text" | "ndjson",
): Promise<boolean> {
  let hasFailure = false;
  const onEvent = (event: WatchEvent): void => {
    hasFailure ||= "error" in event;
    const now = new Date();
    if (format === "ndjson") return stdout.write(`${toJson({ time: now.toISOString(), ...event }, 0)}\n`);
    const clock = now.toTimeString().slice(0, "00:00:00".length);
    printLines([`${stdout.dim(clock)} ${stdout.bold(oneLine(event.server))}  ${describe(event)}`]);
  };
  await watchLists(project, { ...options, onEvent });
  return hasFailure;
}
