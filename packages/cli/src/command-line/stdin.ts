import type { ConfigContent } from "@mcp-rollcall/project";

let content: Promise<Buffer> | undefined;

/** It is read once, whoever asks. */
export async function readStdin(signal: AbortSignal): Promise<Buffer> {
  const { addAbortSignal } = await import("node:stream");
  const { buffer } = await import("node:stream/consumers");
  content ??= buffer(addAbortSignal(signal, process.stdin));
  return content;
}

/** A file's path, or the content of stdin for `-`. */
export async function fileOrStdin(word: string, signal: AbortSignal): Promise<string | ConfigContent> {
  return word === "-" ? { file: "<stdin>", content: await readStdin(signal) } : word;
}
