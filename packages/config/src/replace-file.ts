import { resolve } from "node:path";
import { messageOf } from "@mcp-rollcall/core/internal";
import { FileChangedError, writeAtomically } from "@mcp-rollcall/files";
import { ConfigError } from "./error.js";

export interface ReplaceOptions {
  /** What the file must still hold. */
  expected?: Uint8Array;
  /** The folder that a relative path starts from. */
  cwd?: string;
}

/** Writes a file atomically, through any symlink, keeping its permissions and, where we may, its owner. */
export function replaceFile(
  file: string,
  content: Uint8Array | string,
  { expected, cwd = "." }: ReplaceOptions = {},
): void {
  try {
    writeAtomically(resolve(cwd, file), content, { expected });
  } catch (error) {
    if (error instanceof FileChangedError) {
      throw new ConfigError(error.message, { file, hint: "Read it again, and repeat the change." });
    }
    // Node's message ends with the system call and the path, which may be that of the temporary file.
    const reason = messageOf(error).replace(/, \w+ '.*/, "");
    throw new ConfigError(`Cannot write the file: ${reason}`, { file });
  }
}
