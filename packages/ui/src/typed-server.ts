import { openProject, type Project, type ProjectOptions } from "@mcp-rollcall/project";
import { split } from "shlex";
import type { TypedServer } from "./protocol.js";

function wordsOf(commandLine: string): string[] {
  try {
    return split(commandLine);
  } catch {
    throw new Error("The command ends within quotes, or after a backslash");
  }
}

function entryOf(typed: TypedServer): object {
  if ("url" in typed) {
    const url = typed.url.trim();
    if (!/^[a-z][\w+.-]+:\/\//i.test(url)) throw new Error("A URL starts with http:// or https://");
    return { type: typed.transport, url, headers: Object.fromEntries(typed.headers), literal: true };
  }
  const command = wordsOf(typed.commandLine);
  if (command.length === 0) throw new Error("The command is empty");
  return { command, env: Object.fromEntries(typed.env), cwd: typed.cwd || undefined, literal: true };
}

/** A project of this one server. What was typed is meant as written: no shell runs it, and no variable is filled in. */
export async function openTyped(typed: TypedServer, options: ProjectOptions): Promise<Project> {
  const project = await openProject(entryOf(typed), {
    ...options,
    host: undefined,
    servers: undefined,
    inputs: undefined,
  });
  const { invalid } = project.server().entry;
  if (invalid) throw new Error(invalid);
  return project;
}
