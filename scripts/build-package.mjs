// Bundles the package in the current folder. Node loads one file several times faster than thirty.
import { readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { bundle } from "./bundle.mjs";
import { bundleCommand } from "./bundle-command.mjs";

const { exports, bin, dependencies = {} } = JSON.parse(readFileSync("package.json", "utf8"));
const outputs = Object.values(exports).flatMap((target) => target.default ?? []);

rmSync("dist", { recursive: true, force: true });
await bundle({ entryPoints: outputs.map((file) => `src/${basename(file, ".js")}.ts`), dependencies });
if (bin) await bundleCommand(dependencies);
