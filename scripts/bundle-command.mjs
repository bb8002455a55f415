// Bundles the command in the current folder. Loading our packages one by one as ES modules would add half as much again
// to a short run. Rolldown makes it, since esbuild cannot split CommonJS into parts that are loaded when needed.
import { copyFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "rolldown";
import { writeLicences } from "./licences.mjs";

/** Only some commands load these, and each is loaded whole, so they are taken as they were built. */
const PREBUILT = ["audit", "oauth", "ui"];

const entryOf = (name) => resolve("..", name, PREBUILT.includes(name) ? "dist/index.js" : "src/index.ts");

/** Files that are loaded late, and stay out of the bundle. */
const LEFT_OUT = {
  // It is larger than all the rest, and is installed already.
  "./tokenizer.js": "@mcp-rollcall/audit/tokenizer",
  // A bundler never splits at `require`, so every run would parse these.
  "./jsonc-parser.cjs": "./jsonc-parser.cjs",
  "./proper-lockfile.cjs": "./proper-lockfile.cjs",
};

/** Outside `dependencies` stay imports, so the command's manifest repeats those of the other packages. */
export async function bundleCommand(dependencies) {
  const outside = Object.keys(dependencies).filter((name) => !name.startsWith("@mcp-rollcall/"));
  const alias = Object.fromEntries([
    ["@mcp-rollcall/core/internal", resolve("../core/src/internal.ts")],
    ...readdirSync("..").map((name) => [`@mcp-rollcall/${name}`, entryOf(name)]),
  ]);
  const { output } = await build({
    input: "src/bin.ts",
    platform: "node",
    external: (id) => outside.some((name) => id === name || id.startsWith(`${name}/`)),
    resolve: { alias, extensionAlias: { ".js": [".ts", ".js"] }, mainFields: ["module", "main"] },
    plugins: [{ name: "leave-out", resolveId: (id) => LEFT_OUT[id] && { id: LEFT_OUT[id], external: true } }],
    transform: { target: "node20.19" },
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    output: {
      dir: "dist",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "command/[name].cjs",
      comments: false,
      // V8 reads less text, and reads ASCII faster than UTF-8.
      minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
      minifyInternalExports: true,
      strict: true,
      // V8 makes a new hidden class for each of the hundreds of names that a part exports, unless it has no prototype.
      intro: "exports = module.exports = Object.create(null);",
      dynamicImportInCjs: true,
    },
  });
  copyFileSync("../config/dist/jsonc-parser.cjs", "dist/command/jsonc-parser.cjs");
  copyFileSync("../files/dist/proper-lockfile.cjs", "dist/command/proper-lockfile.cjs");
  const inputs = output.flatMap(({ moduleIds = [] }) => moduleIds);
  const builtFrom = [...PREBUILT, "config", "files"].map((name) => `../${name}/dist`);
  writeLicences("dist", inputs, builtFrom);
}
