import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";

export interface WriteOptions {
  /** What the file must still hold. If it holds anything else, a `FileChangedError` is thrown. */
  expected?: Uint8Array;
  /** The permissions to set. Without this, a file keeps its own, and a read-only one is refused. */
  mode?: number;
}

export class FileChangedError extends Error {
  override readonly name = "FileChangedError";

  constructor() {
    super("The file has changed since it was read, so it is left as it is");
  }
}

/**
 * Writes a temporary file and renames it over the old one, so that a reader sees all of the change or none.
 * It writes through a symlink, and keeps the file's owner where the system allows that.
 */
export function writeAtomically(file: string, content: Uint8Array | string, options: WriteOptions = {}): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(file) : file;
  if (old && !old.isFile()) throw new Error("it is not a regular file");
  if (old && options.mode === undefined) fs.accessSync(target, fs.constants.W_OK);

  const mode = options.mode ?? old?.mode;
  const temporary = join(dirname(target), `.${basename(target)}.${process.pid}.${Date.now()}.tmp`);
  // Nobody else may read the content before it has its final permissions.
  fs.writeFileSync(temporary, "", { flag: "wx", mode: mode === undefined ? 0o666 : 0o600 });
  try {
    fs.writeFileSync(temporary, content, { flush: true });
    if (old) keepOwner(temporary, old);
    if (mode !== undefined) fs.chmodSync(temporary, mode);
    if (options.expected && !(old && fs.readFileSync(target).equals(options.expected))) throw new FileChangedError();
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

function keepOwner(file: string, { uid, gid }: fs.Stats): void {
  try {
    fs.chownSync(file, uid, gid);
  } catch {
    // Only root may give a file away.
  }
}
