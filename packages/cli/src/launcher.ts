#!/usr/bin/env node
// Runs the bundled command from V8's compiled form, which is kept beside it, as Python does. Compiling is a fifth of a
// short run, and Node 20 has no cache of its own. Where the folder cannot be written, the command runs without one.
import { accessSync, constants, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

/** A hash of the bundle, set by the build. V8 itself checks only the source's length. */
declare const BUNDLE_HASH: string;

const filename = `${__dirname}/command.js`;
const cacheFile = `${__dirname}/${BUNDLE_HASH}-${process.versions.v8}-${process.arch}.cache`;
const source = readFileSync(filename, "latin1");

function cached(): Script | undefined {
  try {
    const script = new Script(source, { filename, cachedData: readFileSync(cacheFile) });
    // V8 refuses a cache that was made under other flags. The one that is kept is for a plain start.
    return script.cachedDataRejected && process.execArgv.length === 0 && !process.env.NODE_OPTIONS ? undefined : script;
  } catch {
    return undefined;
  }
}

function compiledAndSaved(): Script | undefined {
  try {
    accessSync(__dirname, constants.W_OK);
    // Functions are otherwise compiled on first use, and would be missing from the cache.
    const { setFlagsFromString } = process.getBuiltinModule("node:v8");
    setFlagsFromString("--no-lazy");
    const script = new Script(source, { filename });
    setFlagsFromString("--lazy");
    const temporary = `${cacheFile}.${process.pid}.cache`;
    try {
      writeFileSync(temporary, script.createCachedData(), { flush: true });
      renameSync(temporary, cacheFile);
    } finally {
      rmSync(temporary, { force: true });
    }
    return script;
  } catch {
    return undefined;
  }
}

type Command = (load: NodeJS.Require, importLater: (name: string) => Promise<unknown>, file: string) => void;

const command = (cached() ?? compiledAndSaved() ?? new Script(source, { filename })).runInThisContext() as Command;
command(require, (name) => import(name), filename);
