import { entryFor, isAgentHost, placeForEntry, planEdits, writtenSecrets } from "@mcp-rollcall/config";
import type { Finding, ServerEntry } from "@mcp-rollcall/core";
import { doctor } from "../doctor/doctor.js";
import type { ServerExamination } from "../doctor/report.js";
import { ProjectError } from "../error.js";
import type { ProjectOptions } from "../opening/open.js";
import { contextOf } from "../options.js";
import { editsToAdd } from "./locate.js";
import type { ServerEdit, ServerEditPlan } from "./server-edit.js";

/** A new server did not work when it was tried, so there is no plan to add it. */
export class ServerCheckError extends ProjectError {
  constructor(
    name: string,
    readonly tried: ServerExamination | undefined,
    readonly findings: Finding[],
  ) {
    const causes = findings.filter(({ severity }) => severity === "error").map(({ message }) => message);
    const cause = causes.length > 0 ? causes.join("\n") : (tried?.reason ?? "It did not start");
    super("invalid-input", `${name} does not work, so it is not added. ${cause}`, findings[0]?.hint);
  }
}

/** A file of no host is tried as every host would, and one that gets the server is enough. */
async function tryServer(name: string, target: object, host: string, options: ProjectOptions) {
  const report = await doctor(target, { ...options, host, servers: undefined, quick: !isAgentHost(host) });
  const all = Object.entries(report.hosts).map(([id, { servers }]) => ({ id, tried: servers[name] }));
  const { id, tried } = all.find((each) => each.tried?.status === "connected") ?? all[0] ?? {};
  const findings = report.findings.filter((finding) => finding.host === id && finding.severity !== "info");
  if (tried?.status !== "connected") throw new ServerCheckError(name, tried, findings);
  return { tried, notes: findings.map(({ message, hint }) => [`${message}.`, hint].join(" ").trim()) };
}

function secretNotes(entry: ServerEntry): string[] {
  const places = new Set(writtenSecrets(entry).map(({ where }) => where));
  return [...places].map(
    (where) =>
      `The secret in ${where} is written as it is. To keep it out of the file, export it and give '\${NAME}' in its place.`,
  );
}

/** These hosts keep their off switches by name, apart from the entry, so one can outlive a removed server. */
function switchNotes(name: string, host: string): string[] {
  if (host !== "gemini" && host !== "claude-code") return [];
  return [`If an earlier server named ${name} was switched off, this one is off too, until "server enable".`];
}

export async function planAdd(
  edit: Extract<ServerEdit, { action: "add" }>,
  options: ProjectOptions,
): Promise<ServerEditPlan> {
  const { name, entry, check = true } = edit;
  const context = contextOf(options);
  const where = { file: edit.file, host: edit.host ?? options.host };
  const { file, host, path } = placeForEntry(name, where, context);
  const { raw, notes } = entryFor(host, name, entry);
  const { edits } = editsToAdd(name, raw, where, options);
  const plan: ServerEditPlan = planEdits(edits, {
    ...context,
    notes: [...notes, ...secretNotes(entry), ...switchNotes(name, host)],
    privateFiles: writtenSecrets(entry).length > 0 ? [file] : [],
  });
  if (!check) return plan;

  const isList = typeof path.at(-1) === "number";
  const servers = isList ? [{ name, ...raw }] : { [name]: raw };
  const alone = path.slice(0, -1).reduceRight<object>((inner, key) => ({ [key]: inner }), servers);
  // It is read as a file beside the real one, so that references to the config's folder hold.
  const target = { file: `${file}.new.json`, content: JSON.stringify(alone) };
  const result = await tryServer(name, target, host, options);
  plan.notes.push(...result.notes);
  plan.tried = result.tried;
  return plan;
}
