import type { ServerResult } from "@mcp-rollcall/core";
import type { Project, ProjectServer } from "@mcp-rollcall/project";
import { stderr } from "./terminal.js";
import { oneLine } from "./text.js";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 80;
const CLEAR_LINE = "\r\x1b[2K";
const MAX_NAMES = 20;

export interface Progress {
  awaited: Iterable<string>;
  done: number;
  total: number;
}

/** Keeps one line on a terminal that says who is still awaited, for as long as `work` runs and there is progress. */
export async function showingProgress<Value>(
  progress: () => Progress | undefined,
  work: () => Promise<Value>,
): Promise<Value> {
  if (!stderr.isTerminal) return work();
  const { fit } = await import("./columns.js");
  let frame = 0;
  const timer = setInterval(() => {
    const now = progress();
    if (!now) return;
    const some = oneLine([...now.awaited].slice(0, MAX_NAMES).join(", "));
    const text = `${now.done} of ${now.total}${some && ` · waiting for ${some}`}`;
    stderr.write(`${CLEAR_LINE}${stderr.cyan(FRAMES.charAt(frame % FRAMES.length))} ${fit(text, stderr.width - 3)}`);
    frame++;
  }, FRAME_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    if (frame > 0) stderr.write(CLEAR_LINE);
  }
}

export function withProgress<Value>(
  subject: Project | ProjectServer,
  work: (onServer?: (result: ServerResult) => void) => Promise<Value>,
): Promise<Value> {
  if (!stderr.isTerminal) return work();
  const names = "entries" in subject ? Object.keys(subject.entries) : [subject.name];
  const awaited = new Set(names);
  const progress = (): Progress => ({ awaited, done: names.length - awaited.size, total: names.length });
  return showingProgress(progress, () => work(({ name }) => awaited.delete(name)));
}
