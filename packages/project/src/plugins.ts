import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readDocument } from "@mcp-rollcall/config";
import type { Transport } from "@mcp-rollcall/core";
import { isRecord, messageOf, settlesWithin } from "@mcp-rollcall/core/internal";
import { ProjectError } from "./error.js";
import type { Context } from "./options.js";

const LOADING_MS = 10_000;
const PATH_START = /^(?:\.{0,2}[\\/]|\.{1,2}$|[a-z]:)/i;

function isTransport(value: unknown): value is Transport {
  return (
    isRecord(value) &&
    typeof value.name === "string" &&
    typeof value.supports === "function" &&
    typeof value.open === "function"
  );
}

/** A package is looked for from `cwd`, not from where we are installed. */
async function urlOf(module: string, cwd: string): Promise<string> {
  const path = resolve(cwd, module);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return pathToFileURL(path).href;
  const { resolve: resolveImport } = await import("import-meta-resolve");
  if (!PATH_START.test(module)) return resolveImport(module, pathToFileURL(resolve(cwd, "any.js")).href);

  const manifest = join(path, "package.json");
  if (!existsSync(manifest)) throw new Error(stats ? "The folder has no package.json" : "No such file");
  const { name, exports } = readDocument(manifest) as { name?: string; exports?: unknown };
  if (!exports) return pathToFileURL(createRequire(manifest).resolve("./")).href;
  // A package that has exports can import itself by its name.
  if (!name) throw new Error("Its package.json has exports but no name");
  return resolveImport(name, pathToFileURL(manifest).href);
}

async function defaultExportOf(module: string, cwd: string): Promise<unknown> {
  let hint = "Give a path, or a package that is installed in this project.";
  try {
    const url = await urlOf(module, cwd);
    hint = `To see the place, run: node ${fileURLToPath(url)}`;
    const loading = import(url) as Promise<{ default?: unknown }>;
    if (!(await settlesWithin(loading, LOADING_MS))) throw new Error("It does not finish loading");
    const exported = (await loading).default;
    // CommonJS that was compiled from a default export has it one level down.
    return isRecord(exported) && !isTransport(exported) ? (exported.default ?? exported) : exported;
  } catch (error) {
    const reason = messageOf(error).replace(/ imported from .*any\.js/, "");
    throw new ProjectError("invalid-plugin", `The plugin ${module} cannot be loaded: ${reason}`, hint);
  }
}

async function loadPlugin(module: string, cwd: string): Promise<Transport[]> {
  const transports = [await defaultExportOf(module, cwd)].flat();
  if (transports.length > 0 && transports.every(isTransport)) return transports;
  throw new ProjectError(
    "invalid-plugin",
    `The plugin ${module} is no transport`,
    "Its default export must be { name, supports, open }, or a list of those.",
  );
}

/** The transports that files or packages export. This runs their code, so the names must never come from a config. */
export async function loadPlugins(modules: readonly string[], { cwd = "." }: Context = {}): Promise<Transport[]> {
  const transports = await Promise.all(modules.map((module) => loadPlugin(module, cwd)));
  return transports.flat();
}
