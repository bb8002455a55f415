// An install from a git URL gets the root package alone, so this folds the workspace's packages into its dist.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";

// In a global install, npm prepares the clone without giving it its dev dependencies.
if (!existsSync("node_modules/esbuild")) {
  execSync("npm install --global=false --prefix . --include=dev --ignore-scripts --no-save --no-audit", {
    stdio: "inherit",
  });
}
const { bundle } = await import("./bundle.mjs");

const alias = Object.fromEntries([
  ...readdirSync("packages").map((name) => [`@mcp-rollcall/${name}`, resolve(`packages/${name}/src/index.ts`)]),
  ["@mcp-rollcall/core/internal", resolve("packages/core/src/internal.ts")],
]);

async function bundleCode() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  await bundle({ entryPoints: ["packages/cli/src/index.ts", "packages/cli/src/bin.ts"], alias, dependencies });
}

function emitTypes() {
  const paths = Object.fromEntries(Object.entries(alias).map(([name, file]) => [name, [file]]));
  const project = {
    extends: "../tsconfig.base.json",
    compilerOptions: { rootDir: "../packages", outDir: "types", paths, noCheck: true },
    include: ["../packages/cli/src/index.ts"],
  };
  writeFileSync("dist/tsconfig.json", JSON.stringify(project));
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "dist"], { stdio: "inherit" });
  rmSync("dist/tsconfig.json");

  for (const name of readdirSync("dist/types", { recursive: true }).filter((each) => each.endsWith(".d.ts"))) {
    const file = join("dist/types", name);
    const sibling = (_, folder, entry = "index") =>
      JSON.stringify(relative(dirname(file), `dist/types/${folder}/src/${entry}.js`).replaceAll("\\", "/"));
    writeFileSync(file, readFileSync(file, "utf8").replace(/"@mcp-rollcall\/([\w-]+)(?:\/(\w+))?"/g, sibling));
  }
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await bundleCode();
emitTypes();
