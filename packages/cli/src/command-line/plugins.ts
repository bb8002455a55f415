import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readDocument } from "@mcp-rollcall/config";
import { isRecord, messageOf, type Transport } from "@mcp-rollcall/core";
import { UsageError } from "./usage-error.js";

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
  const {
    name = "",
    exports,
    main = "index.js",
  } = readDocument(manifest) as { name?: string; exports?: unknown; main?: string };
  return exports ? find(name, pathToFileURL(manifest).href) : pathToFileURL(resolve(module, main)).href;
}

async function loadPlugin(module: string): Promise<Transport[]> {
  let exported: unknown;
  try {
    exported = ((await import(await urlOf(module))) as { default?: unknown }).default;
  } catch (error) {
    const reason = messageOf(error).replace(/ imported from .*any\.js/, "");
    throw new UsageError(
      `The plugin ${module} cannot be loaded: ${reason}`,
      "Give a path, or a package that is installed in this project.",
    );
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
