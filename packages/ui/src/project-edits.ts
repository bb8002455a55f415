// The page's changes to configs, as calls of `project`.
import { HOSTS_WITH_FACTS, nameOfHost } from "@mcp-rollcall/config";
import {
  applyEdits,
  type DoctorReport,
  planFixes,
  planServerEdit,
  type Project,
  type ServerEdit,
} from "@mcp-rollcall/project";
import type { Backend, PlannedEdit } from "./backend.js";
import type { PageEdit } from "./protocol.js";
import { openTyped } from "./typed-server.js";

/** What the edits work on. Both change while the page is open. */
export interface EditSubject {
  project(): Project;
  /** What `doctor` last said. */
  report(): DoctorReport | undefined;
}

type Plan = Awaited<ReturnType<typeof planServerEdit>>;

/** The page names a host, and never a path. */
function requireHost(host: string): string {
  if (!HOSTS_WITH_FACTS.includes(host)) throw new Error("There is no such host");
  return host;
}

async function serverEditOf(edit: Exclude<PageEdit, { action: "fix" }>, project: Project): Promise<ServerEdit> {
  if (edit.action === "add") {
    const { source, ...entry } = (await openTyped(edit.typed, project.options)).server().entry;
    return { action: "add", name: edit.name, host: requireHost(edit.to), entry };
  }
  const { nameInConfig: name, config, hasFile } = project.server(edit.server);
  if (!hasFile) throw new Error("This server has no config file to change");
  const subject = { name, file: config.file, host: project.options.host };
  return edit.action === "copy"
    ? { ...subject, action: "copy", to: requireHost(edit.to) }
    : { ...subject, action: edit.action };
}

function planOf(edit: PageEdit, subject: EditSubject, signal: AbortSignal): Plan | Promise<Plan> {
  if (edit.action === "fix") {
    const report = subject.report();
    if (!report) throw new Error("The servers have not been examined yet");
    return planFixes(report, ({ host, server }) => host === edit.host && server === edit.name);
  }
  const project = subject.project();
  const options = {
    ...project.options,
    signal,
    host: undefined,
    servers: undefined,
    onTrust: undefined,
    onInput: undefined,
  };
  return serverEditOf(edit, project).then((serverEdit) => planServerEdit(serverEdit, options));
}

export function editsOf(subject: EditSubject): NonNullable<Backend["edits"]> {
  return {
    hosts: HOSTS_WITH_FACTS.map((id) => ({ id, name: nameOfHost(id) })),
    async plan(edit, signal): Promise<PlannedEdit> {
      const plan = await planOf(edit, subject, signal);
      const { changes, notes, tried, restart } = plan;
      const trial = tried && `It starts. Tools: ${tried.offered.length}, at about ${tried.tokens} tokens.`;
      return {
        changes,
        note: [trial, ...notes, restart].filter(Boolean).join(" "),
        apply: async () => void (await applyEdits(plan, { signal })),
      };
    },
  };
}
