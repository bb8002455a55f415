import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BIN = join(ROOT, "packages/cli/dist/bin.cjs");
export const LIBRARY = pathToFileURL(join(ROOT, "packages/cli/dist/index.js")).href;

/** A new folder under the temporary HOME, with these files in it. Objects are written as JSON. */
export function folder(files = {}) {
  const path = mkdtempSync(join(process.env.HOME, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(path, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return path;
}

export const configFile = (mcpServers) => join(folder({ "mcp.json": { mcpServers } }), "mcp.json");

/** Starts a program. The promise has the process as `child`, and what it has printed so far as `seen`. */
export function run(program, args, { input = "", env = {}, keepStdin = false, ...options } = {}) {
  const child = spawn(program, args, { cwd: process.env.HOME, ...options, env: { ...process.env, ...env } });
  const seen = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (seen.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (seen.stderr += text));
  child.stdin.on("error", () => {});
  if (!keepStdin) child.stdin.end(input);
  const done = new Promise((resolve, reject) => {
    child
      .on("error", reject)
      .on("close", (code, signal) => resolve({ code, signal, ...seen, json: () => JSON.parse(seen.stdout) }));
  });
  return Object.assign(done, { child, seen });
}

export const cli = (args, options = {}) => run(process.execPath, [BIN, ...args], options);

export const script = (source, { flags = [], ...options } = {}) =>
  run(process.execPath, [...flags, "--input-type=module", "-e", source], options);

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan stays a zombie in a container whose first process reaps nothing.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
