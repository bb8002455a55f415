import { dirname } from "node:path";
import { type EditPlan, entryFor, HOSTS, placeForEntry, planEdits, writtenSecrets } from "@mcp-rollcall/config";
import { ProjectError } from "../error.js";
import { type CommonOptions, contextOf } from "../options.js";
import { editsToAdd, locateServer } from "./locate.js";
import type { ServerEdit } from "./server-edit.js";

const RELATIVE_PATH = /^\.\.?(?:[\\/]|$)/;

/** A bare word is a host, so that a misspelt one does not become a new file. */
function destinationOf(to: string): { host?: string; file?: string } {
  if (HOSTS.includes(to)) return { host: to };
  if (/[./\\]/.test(to)) return { file: to };
  const hint = `Name one of ${HOSTS.join(", ")}, or a file such as ./${to}.json.`;
  throw new ProjectError("invalid-input", `There is no host named "${to}"`, hint);
}

/** Plans a copy of a server in another host or file, in the keys that are obeyed there. */
export function planCopy(edit: Extract<ServerEdit, { action: "copy" }>, options: CommonOptions = {}): EditPlan {
  const context = contextOf(options);
  const source = locateServer(edit, options);
  const { name, entry } = source;
  const where = destinationOf(edit.to);
  const { file, host } = placeForEntry(name, where, context);
  const { raw, notes } = entryFor(host, name, entry);

  const hasRelativePath = [...(entry.command ?? []), entry.cwd ?? ""].some((word) => RELATIVE_PATH.test(word));
  if (hasRelativePath && dirname(file) !== dirname(source.file)) {
    notes.push("The entry has a relative path, and the copy may start in another folder.");
  }
  const secretPlaces = new Set(writtenSecrets(entry).map((secret) => secret.where));
  for (const place of secretPlaces) notes.push(`The secret in ${place} is copied as it is written.`);
  const privateFiles = secretPlaces.size > 0 ? [file] : [];
  return planEdits(editsToAdd(name, raw, where, options).edits, { ...context, notes, privateFiles });
}
