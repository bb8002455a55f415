// Bundles the package in the current folder. Node loads one file several times faster than thirty.
import { readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const { exports, bin = {} } = JSON.parse(readFileSync("package.json", "utf8"));
const outputs = [...Object.values(exports).flatMap((target) => target.default ?? []), ...Object.values(bin)];

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: outputs.map((file) => `src/${basename(file, ".js")}.ts`),
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20.19",
  logLevel: "warning",
});
