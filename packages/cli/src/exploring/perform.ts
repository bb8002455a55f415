import { mkdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { replaceFile } from "@mcp-rollcall/config";
import type { JsonObject, Progress, Session } from "@mcp-rollcall/core";
import { isRecord, losesDigits, messageOf } from "@mcp-rollcall/core/internal";
import type { Flags } from "../command-line/flags.js";
import { UsageError } from "../command-line/usage-error.js";
import { type OnBinary, renderInfo, renderResult } from "../render/content.js";
import { renderError } from "../render/failure.js";
import { printJson, printLines, stderr, stdout } from "../render/terminal.js";
import { oneLine } from "../render/text.js";
import { requestFor, type Wish } from "./requests.js";

export function parseObject(text: string, label: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = /position \d+/.exec(messageOf(error))?.[0];
    throw new UsageError(
      `${label} is not valid JSON${position ? `, at ${position}` : ""}`,
      `Write an object, such as '{"a": 1}'.`,
    );
  }
  if (!isRecord(value)) throw new UsageError(`${label} must be a JSON object`);
  if (losesDigits(text))
    throw new UsageError(
      `${label} has an integer too large to send exactly`,
      "Put it in quotes, if the server takes that.",
    );
  return value;
}

/** File names come from the user alone. In a folder they are numbered, with an ending from the media type. */
function saver(path: string | undefined): OnBinary & { count: number; hasFailed: boolean } {
  const isFolder =
    path !== undefined && (/[\\/]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory());
  if (path !== undefined) mkdirSync(isFolder ? path : parse(path).dir || ".", { recursive: true });
  const save = ({ bytes, mimeType }: Parameters<OnBinary>[0]): string => {
    if (path === undefined) return "save it with --output";
    const { dir, name, ext } = parse(path);
    const ending = /^(?:image|audio|video|application)\/([a-z\d]{2,4})\b/.exec(mimeType)?.[1] ?? "bin";
    let file = ++save.count === 1 ? path : join(dir, `${name}-${save.count}${ext}`);
    for (let number = 1; isFolder && (number === 1 || statSync(file, { throwIfNoEntry: false })); number++)
      file = join(path, `output-${number}.${ending}`);
    try {
      replaceFile(file, bytes);
      return `saved as ${oneLine(file)}`;
    } catch (error) {
      // The tool has run, so the rest of its result must still be shown.
      stderr.write(renderError(error, stderr));
      save.hasFailed = true;
      return "not saved";
    }
  };
  save.count = 0;
  save.hasFailed = false;
  return save;
}

function printProgress({ progress, total, message = "" }: Progress): void {
  printLines(
    [`${stderr.dim(`[${progress}${total === undefined ? "" : `/${total}`}]`)} ${oneLine(message)}`.trimEnd()],
    stderr,
  );
}

/** Sends what was wished for and prints the result. Gives the exit code. */
export async function perform(
  session: Session,
  wish: Wish,
  { json, output }: Flags,
  signal: AbortSignal,
): Promise<number> {
  const save = saver(output);
  const [method, params] = await requestFor(session, wish, { signal });
  const result = await session.request(method, params, {
    signal,
    onProgress: wish.verb === "request" ? undefined : printProgress,
  });
  const lines = wish.verb === "request" ? undefined : renderResult(result, save);
  if (json || !lines) printJson(result);
  else printLines(lines);
  if (output !== undefined && save.count === 0)
    printLines(["The result has no image or blob, so nothing was saved."], stderr);
  if (result.isError === true && !json) printLines([stderr.red("The tool reported an error.")], stderr);
  return result.isError === true || save.hasFailed ? 1 : 0;
}

export async function performPing(session: Session, { json }: Flags, signal: AbortSignal): Promise<number> {
  const { method, ms } = await session.ping({ signal });
  if (json) printJson({ method, ms });
  else printLines([`${stdout.green("✓")} ${method} answered in ${ms} ms`]);
  return 0;
}

export function performInfo(session: Session, { json }: Flags): number {
  if (json) printJson(session.info());
  else printLines(renderInfo(session.info()));
  return 0;
}
