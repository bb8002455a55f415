import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf } from "@mcp-rollcall/core/internal";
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
  let temporary: string | undefined;
  try {
    const path = resolve(cwd, file);
    const old = fs.statSync(path, { throwIfNoEntry: false });
    const target = old ? fs.realpathSync(path) : path;
    if (old && !old.isFile()) throw new Error("it is not a regular file");
    if (old) fs.accessSync(target, fs.constants.W_OK);
    const name = join(dirname(target), `.${basename(target)}.${process.pid}.${Date.now()}.tmp`);
    fs.writeFileSync(name, "", { flag: "wx", mode: old ? 0o600 : 0o666 });
    fs.writeFileSync((temporary = name), content, { flush: true });
    if (old) {
      keepOwner(temporary, old);
      fs.chmodSync(temporary, old.mode);
    }
    if (expected && !(old && fs.readFileSync(target).equals(expected))) {
      throw new ConfigError("The file has changed since it was read, so it is left as it is", {
        file,
        hint: "Read it again, and repeat the change.",
      });
    }
    fs.renameSync(temporary, target);
  } catch (error) {
    if (temporary) fs.rmSync(temporary, { force: true });
    throw error instanceof ConfigError
      ? error
      : new ConfigError(`Cannot write the file: ${messageOf(error).replace(/, \w+ '.*/, "")}`, { file });
  }
}

function keepOwner(file: string, { uid, gid }: fs.Stats): void {
  try {
    fs.chownSync(file, uid, gid);
  } catch {
    // Only root may give a file away.
  }
}
