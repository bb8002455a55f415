import { resolve } from "node:path";
import { type FileChange, FileChangedError, reasonOf, updateFile, writeAtomically } from "@mcp-rollcall/files";
import { ConfigError } from "./error.js";

export interface ReplaceOptions {
  /** What the file must still hold. */
  expected?: Uint8Array;
  /** The folder that a relative path starts from. */
  cwd?: string;
}

export interface EditOptions extends Pick<ReplaceOptions, "cwd"> {
  /** Ends the wait for the file's lock. */
  signal?: AbortSignal;
  /** The permissions to give the file. By default it keeps its own. */
  mode?: number;
}

/** `writeAtomically` of the files package, failing with a `ConfigError`. It blocks while it waits for the lock. */
export function replaceFile(
  file: string,
  content: Uint8Array | string,
  { expected, cwd = "." }: ReplaceOptions = {},
): void {
  try {
    writeAtomically(resolve(cwd, file), content, { expected });
  } catch (error) {
    throw writeError(file, error);
  }
}

/** `updateFile` of the files package, failing with a `ConfigError`. What `change` throws is passed on as it is. */
export async function editFile(
  file: string,
  change: FileChange,
  { cwd = ".", signal, mode }: EditOptions = {},
): Promise<boolean> {
  let refusal: unknown;
  const watchedChange: FileChange = async (current) => {
    try {
      return await change(current);
    } catch (error) {
      refusal = error;
      throw error;
    }
  };
  try {
    return await updateFile(resolve(cwd, file), watchedChange, { signal, mode });
  } catch (error) {
    throw error === refusal || error === signal?.reason ? error : writeError(file, error);
  }
}

function writeError(file: string, error: unknown): ConfigError {
  if (error instanceof FileChangedError) {
    return new ConfigError(error.message, { file, hint: "Read it again, and repeat the change." });
  }
  return new ConfigError(`Cannot write the file: ${reasonOf(error)}`, { file });
}
