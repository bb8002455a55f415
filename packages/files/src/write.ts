import { Draft, readIfPresent } from "./draft.js";
import { FileChangedError } from "./errors.js";
import { lock, type LockOptions, lockSync } from "./lock.js";
import { realPathOf } from "./real-path.js";

export interface WriteOptions {
  /** What the file must still hold. If it holds anything else, a `FileChangedError` is thrown. */
  expected?: Uint8Array;
  /** The permissions to set. Without this, a file keeps its own, and a read-only one is refused. */
  mode?: number;
}

export interface UpdateOptions extends LockOptions, Pick<WriteOptions, "mode"> {
  /** Ends the wait for the lock. Once the change has begun, its result is written. */
  signal?: AbortSignal;
  /** Bytes that the file may grow by. The room is taken before the change begins, for one that cannot be undone. */
  reserve?: number;
}

/** Gets the file's bytes, or `undefined` if there is no file. Gives the new content, or `undefined` to leave it. */
export type FileChange = (
  current: Uint8Array | undefined,
) => Uint8Array | string | undefined | Promise<Uint8Array | string | undefined>;

const MAX_ATTEMPTS = 3;

/**
 * Takes the file's lock, reads it, and writes what `change` makes of it, all or nothing. If a program that takes no
 * lock saves the file meanwhile, `change` is called again. Resolves with whether anything was written.
 */
export async function updateFile(file: string, change: FileChange, options: UpdateOptions = {}): Promise<boolean> {
  const target = realPathOf(file);
  const release = await lock(target, options);
  try {
    for (let attempt = 1; ; attempt++) {
      try {
        return await updateLocked(target, change, options);
      } catch (error) {
        if (!(error instanceof FileChangedError) || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  } finally {
    release();
  }
}

async function updateLocked(target: string, change: FileChange, { mode, reserve }: UpdateOptions): Promise<boolean> {
  const current = readIfPresent(target);
  let draft: Draft | undefined;
  try {
    if (reserve !== undefined) {
      draft = new Draft(target, mode);
      draft.reserve((current?.length ?? 0) + reserve);
    }
    const content = await change(current);
    if (content === undefined) return false;
    const bytes = Buffer.from(content);
    if (current?.equals(bytes)) return false;
    draft ??= new Draft(target, mode);
    draft.commit(bytes, current);
    return true;
  } finally {
    draft?.discard();
  }
}

/** Replaces or creates a file, under the same lock as `updateFile`. It blocks the thread while it waits for that. */
export function writeAtomically(file: string, content: Uint8Array | string, options: WriteOptions = {}): void {
  const target = realPathOf(file);
  const release = lockSync(target, {});
  let draft: Draft | undefined;
  try {
    const current = readIfPresent(target);
    if (options.expected && !current?.equals(options.expected)) throw new FileChangedError();
    draft = new Draft(target, options.mode);
    draft.commit(Buffer.from(content), current);
  } finally {
    draft?.discard();
    release();
  }
}
