import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folder, ROOT, run } from "./run.js";

export const tool = (name) => join(ROOT, "node_modules/.bin", name);
export const PACKAGES = readdirSync(join(ROOT, "packages"));

export async function must(program, args, cwd, options = {}) {
  const result = await run(program, args, { cwd, ...options });
  expect(result.code, `${program} ${args.join(" ")}\n${result.stdout}${result.stderr}`).toBe(0);
  return result;
}

/** Packs every package, and gives the tarball for each folder name. */
export async function pack(root = ROOT) {
  const destination = folder();
  await must(tool("pnpm"), ["--filter", "./packages/*", "pack", "--pack-destination", destination], root);
  const nameOf = (file) => /^mcp-rollcall-(?:([a-z-]+)-)?\d/.exec(file)[1] ?? "cli";
  return Object.fromEntries(readdirSync(destination).map((file) => [nameOf(file), join(destination, file)]));
}

/** An empty project outside the checkout, with these installed. */
export async function project(specs, files = {}) {
  const path = folder({ "package.json": { private: true, type: "module" }, ...files });
  await must("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...specs], path);
  return path;
}

/** A git repository of the working tree as it is now, committed or not. */
export async function scratchRepository() {
  const path = folder();
  const { stdout } = await must(
    "git",
    ["-c", "safe.directory=*", "ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    ROOT,
  );
  for (const file of stdout.split("\0"))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(path, file));
  for (const args of [
    "init -q -b main",
    "add -A",
    "-c user.name=test -c user.email=test@example.com commit -qm copy",
  ]) {
    await must("git", args.split(" "), path);
  }
  return path;
}
