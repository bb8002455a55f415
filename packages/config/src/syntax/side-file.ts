import { existsSync } from "node:fs";
import { readDocument } from "./document.js";

/** A host's settings beside its config. One that is missing or broken counts as empty, as it does for the host. */
export function readSideFile(file: string): unknown {
  try {
    return existsSync(file) ? readDocument(file) : undefined;
  } catch {
    return undefined;
  }
}
