import { existsSync } from "node:fs";
import { ConfigDocument } from "./document.js";
import { readBytes } from "./read-file.js";

/** A host's settings beside its config. One that is missing or broken counts as empty, as it does for the host. */
export function readSideFile(file: string): unknown {
  try {
    return existsSync(file) ? new ConfigDocument(file, readBytes(file)).parsed.value : undefined;
  } catch {
    return undefined;
  }
}

/** A `readSideFile` that reads each file once. */
export function sideFileReader(): (file: string) => unknown {
  const contents = new Map<string, unknown>();
  return (file) => {
    if (!contents.has(file)) contents.set(file, readSideFile(file));
    return contents.get(file);
  };
}
