// For tools that are too large, or need too new a Node, to be dev dependencies.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const CACHE = join(import.meta.dirname, "../.cache");

/** Installs packages once, and gives a function from a package's name to its command's file. */
export function install(name, specs) {
  const folder = join(CACHE, name);
  if (!existsSync(join(folder, "package-lock.json"))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), "{}");
    execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--loglevel=error", ...specs], {
      cwd: folder,
      stdio: ["ignore", 2, 2],
    });
  }
  return (spec) => {
    const root = join(folder, "node_modules", spec.replace(/(?<=.)@.*/, ""));
    const { bin } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    return join(root, typeof bin === "string" ? bin : Object.values(bin)[0]);
  };
}

/** The path of the running Node if it is new enough, or else of conda-forge's build, which is installed once. */
export function nodeOfAtLeast(major) {
  if (parseInt(process.versions.node) >= major) return process.execPath;
  const folder = join(CACHE, `node-${major}`);
  const node = join(folder, process.platform === "win32" ? "node.exe" : "bin/node");
  if (existsSync(node)) return node;
  const args = ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge", `nodejs=${major}`];
  const { error, status } = spawnSync("micromamba", args, { stdio: ["ignore", 2, 2] });
  if (status === 0) return node;
  const cause = error?.code === "ENOENT" ? "is not on PATH" : "failed";
  console.error(`This needs Node ${major} or later. micromamba would install it, but ${cause}.`);
  process.exit(2);
}
