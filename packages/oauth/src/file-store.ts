import * as fs from "node:fs";
import { dirname } from "node:path";
import { isRecord, messageOf, sleep } from "@mcp-rollcall/core/internal";
import { decode, writeAtomically } from "@mcp-rollcall/files";
import { authError } from "./failure.js";
import type { CredentialStore, Grant } from "./types.js";

/** Longer than any holder keeps the lock, since each request under it is bounded. */
const STALE_LOCK_MS = 20_000;
const LOCK_POLL_MS = 25;

const codeOf = (error: unknown): unknown => (isRecord(error) ? error.code : undefined);

function isGrant(value: unknown): value is Grant {
  const hasStrings =
    isRecord(value) &&
    ["issuer", "resource", "accessToken", "tokenEndpoint"].every((key) => typeof value[key] === "string");
  return hasStrings && isRecord(value.client) && typeof value.client.client_id === "string";
}

function read(file: string): Map<string, Grant> {
  let value: unknown;
  try {
    const { text, fault } = decode(fs.readFileSync(file));
    value = fault ? undefined : JSON.parse(text);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return new Map();
    // A parser's message quotes the text, which holds tokens.
    if (!(error instanceof SyntaxError)) throw authError(`The saved logins cannot be read: ${messageOf(error)}`);
  }
  const { version, grants } = isRecord(value) ? value : {};
  if (typeof version === "number" && version > 1)
    throw authError(`${file} was written by a newer mcp-rollcall`, "Update mcp-rollcall.");
  if (version !== 1 || !isRecord(grants) || !Object.values(grants).every(isGrant)) {
    throw authError(`${file} is damaged, and is left as it is`, "Mend it, or move it away and log in again.");
  }
  return new Map(Object.entries(grants as Record<string, Grant>));
}

function write(file: string, grants: Map<string, Grant>): void {
  const text = `${JSON.stringify({ version: 1, grants: Object.fromEntries(grants) }, null, 2)}\n`;
  writeAtomically(file, text, { mode: 0o600 });
}

/** Making a folder either succeeds or finds it there, on every file system. */
async function lock(path: string): Promise<void> {
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  while (true) {
    try {
      return fs.mkdirSync(path);
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw authError(`The saved logins cannot be written: ${messageOf(error)}`);
    }
    const age = Date.now() - (fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (Math.abs(age) > STALE_LOCK_MS) fs.rmSync(path, { recursive: true, force: true });
    await sleep(LOCK_POLL_MS);
  }
}

/** Grants in one versioned file that only its owner can read. A damaged file is reported and never overwritten. */
export function fileStore(file: string): CredentialStore {
  return {
    get: (key) => Promise.resolve().then(() => read(file).get(key)),
    async update(key, change) {
      await lock(`${file}.lock`);
      try {
        const grants = read(file);
        const changed = await change(grants.get(key));
        if (changed === grants.get(key)) return;
        if (changed) grants.set(key, changed);
        else grants.delete(key);
        write(file, grants);
      } finally {
        fs.rmSync(`${file}.lock`, { recursive: true, force: true });
      }
    },
  };
}
