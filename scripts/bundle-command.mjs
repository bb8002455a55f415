import { createHash } from "node:crypto";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { bundle } from "./bundle.mjs";

const FOLDED_IN = ["core", "config", "transport-stdio", "transport-http"];

/**
 * Makes the command one CommonJS file with what `list` needs and no more: starting Node's ES module loader and
 * resolving four packages would take longer than listing a server does. So the CLI's manifest repeats the dependencies
 * of those packages. What the command imports later stays an ES module; the sources of those are returned.
 */
export async function bundleCommand(dependencies) {
  const alias = Object.fromEntries(
    FOLDED_IN.map((name) => [`@mcp-rollcall/${name}`, resolve(`../${name}/src/index.ts`)]),
  );
  const later = new Set();
  const leaveOut = ({ kind, importer, path }) => {
    const file = relative("src", join(importer, "..", path)).replaceAll("\\", "/");
    if (kind !== "dynamic-import" || file.startsWith("..")) return undefined;
    later.add(`src/${file.replace(/js$/, "ts")}`);
    return { path: `./${file}`, external: true };
  };
  await bundle({
    entryPoints: { command: "src/bin.ts" },
    alias,
    dependencies: Object.fromEntries(Object.entries(dependencies).filter(([name]) => !(name in alias))),
    plugins: [{ name: "later", setup: (build) => build.onResolve({ filter: /^\./ }, leaveOut) }],
    format: "cjs",
    splitting: false,
    define: { "import.meta.url": "__filename" },
    charset: "ascii",
    minify: true,
    lineLimit: 500,
  });

  // The launcher runs it as a script, in which `import()` has no loader of its own.
  const body = readFileSync("dist/command.js", "latin1")
    .replace(/^#!.*/, "")
    .replace(/\bimport\(/g, "importLater(");
  writeFileSync("dist/command.js", `(function (require, importLater, __filename) {"use strict";${body}\n})`, {
    encoding: "latin1",
  });
  chmodSync("dist/command.js", 0o644);
  const BUNDLE_HASH = JSON.stringify(createHash("sha256").update(body).digest("hex").slice(0, 16));
  await bundle({
    entryPoints: { bin: "src/launcher.ts" },
    format: "cjs",
    splitting: false,
    outExtension: { ".js": ".cjs" },
    define: { BUNDLE_HASH },
  });
  return [...later].sort();
}
