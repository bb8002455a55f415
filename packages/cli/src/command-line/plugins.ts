import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readDocument } from "@mcp-rollcall/config";
import type { Transport } from "@mcp-rollcall/core";
import { isRecord, messageOf, settlesWithin } from "@mcp-rollcall/core/internal";
import { UsageError } from "./usage-error.js";

const LOADING_MS = 10_000;

const isTransport = (value: unknown): value is Transport =>
  isRecord(value) &&
  typeof value.name === "string" &&
  typeof value.supports === "function" &&
  typeof value.open === "function";

/** A package is looked for from the current folder, not from where we are installed. */
async function urlOf(module: string): Promise<string> {
  const stats = statSync(module, { throwIfNoEntry: false });
  if (stats?.isFile()) return pathToFileURL(module).href;
  const isPath = /^(?:\.{0,2}[\\/]|\.{1,2}$|[a-z]:)/i.test(module);
  if (isPath && !existsSync(join(module, "package.json")))
    throw new Error(stats ? "The folder has no package.json" : "No such file");
  const { resolve: find } = await import("import-meta-resolve");
  if (!isPath) return find(module, pathToFileURL(resolve("any.js")).href);

  // A package can find itself by name if it has exports.
  const manifest = resolve(module, "package.json");
  const { name, exports } = readDocument(manifest) as { name?: string; exports?: unknown };
  if (exports && !name) throw new Error("Its package.json has exports but no name");
  return exports && name
    ? find(name, pathToFileURL(manifest).href)
    : pathToFileURL(createRequire(manifest).resolve("./")).href;
}

async function loadPlugin(module: string): Promise<Transport[]> {
  let exported: unknown;
  let hint = "Give a path, or a package that is installed in this project.";
  try {
    const url = await urlOf(module);
    hint = `To see the place, run: node ${fileURLToPath(url)}`;
    const loading = import(url) as Promise<{ default?: unknown }>;
    if (!(await settlesWithin(loading, LOADING_MS))) throw new Error("It does not finish loading");
    exported = (await loading).default;
  } catch (error) {
    const reason = messageOf(error).replace(/ imported from .*any\.js/, "");
    throw new UsageError(`The plugin ${module} cannot be loaded: ${reason}`, hint);
  }
  // CommonJS that was compiled from a default export has it one level down.
  const transports = [isRecord(exported) && !isTransport(exported) ? (exported.default ?? exported) : exported].flat();
  if (transports.length > 0 && transports.every(isTransport)) return transports;
  throw new UsageError(
    `The plugin ${module} is no transport`,
    "Its default export must be { name, supports, open }, or a list of those.",
  );
}

export async function loadPlugins(modules: readonly string[]): Promise<Transport[]> {
  return (await Promise.all(modules.map(loadPlugin))).flat();
}
