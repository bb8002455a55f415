import type { ServerResult } from "@mcp-rollcall/core";
import type { Project, ProjectServer } from "@mcp-rollcall/project";
import { stderr } from "./terminal.js";
import { oneLine } from "./text.js";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 80;
const CLEAR_LINE = "\r\x1b[2K";
const MAX_NAMES = 20;

/** Keeps one line on a terminal that says who has answered and who is still awaited, for as long as `work` runs. */
export async function withProgress<Value>(
  subject: Project | ProjectServer,
  work: (onServer?: (result: ServerResult) => void) => Promise<Value>,
): Promise<Value> {
  if (!stderr.isTerminal) return work();
  const { fit } = await import("./columns.js");
  const names = "entries" in subject ? Object.keys(subject.entries) : [subject.name];
  const awaited = new Set(names);
  let frame = 0;
  const timer = setInterval(() => {
    const some = oneLine([...awaited].slice(0, MAX_NAMES).join(", "));
    const text = `${names.length - awaited.size} of ${names.length} · waiting for ${some}`;
    stderr.write(`${CLEAR_LINE}${stderr.cyan(FRAMES.charAt(frame % FRAMES.length))} ${fit(text, stderr.width - 3)}`);
    frame++;
  }, FRAME_MS);
  try {
    return await work(({ name }) => awaited.delete(name));
  } finally {
    clearInterval(timer);
    if (frame > 0) stderr.write(CLEAR_LINE);
  }
}
