import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { isRecord, messageOf } from "@mcp-rollcall/core/internal";
import { decode } from "@mcp-rollcall/files";
import type { ContextOptions } from "../context.js";
import { ConfigError } from "../error.js";
import { MAX_BYTES } from "./syntax.js";

const REASONS: Record<string, string | undefined> = {
  ENOENT: "No such file",
  ENOTDIR: "No such file",
  EISDIR: "This is a folder, not a config file",
  EACCES: "Permission denied",
};

export function checkSize(size: number, file: string): void {
  if (size > MAX_BYTES) throw new ConfigError(`The file is larger than ${MAX_BYTES / 2 ** 20} MiB`, { file });
}

/** Throws a `ConfigError` that names the file and the cause. */
export function readBytes(file: string, { cwd = "." }: Pick<ContextOptions, "cwd"> = {}): Uint8Array {
  const looksLikeContent = /^\s*\{\s*"|\n/.test(file);
  if (looksLikeContent) throw new ConfigError("Expected a path, not a config's text. Pass text as the content option");
  try {
    const path = resolve(cwd, file);
    const stats = statSync(path);
    checkSize(stats.size, file);
    if (stats.isCharacterDevice()) throw new ConfigError("This is a device, not a config file", { file });
    return readFileSync(path);
  } catch (error) {
    if (error instanceof ConfigError) throw error;
    const reason = isRecord(error) ? REASONS[String(error.code)] : undefined;
    throw new ConfigError(reason ?? messageOf(error), { file });
  }
}

/** Decodes UTF-8, or UTF-16 with a byte order mark. Throws a `ConfigError` for any other bytes. */
export function decodeText(bytes: Uint8Array): string {
  return decodeExactly(bytes, undefined);
}

/** A file's text, decoded as by `decodeText`. Throws a `ConfigError` that names the file. */
export function readText(file: string, options?: Pick<ContextOptions, "cwd">): string {
  return decodeExactly(readBytes(file, options), file);
}

function decodeExactly(bytes: Uint8Array, file: string | undefined): string {
  const { text, fault } = decode(bytes);
  if (fault) throw new ConfigError(fault.message, { rule: "encoding", file, hint: fault.hint });
  return text;
}
