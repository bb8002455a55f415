import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/**
 * Bundles into dist. `dependencies` stay imports. Any other package is folded in, which is how a small part of a large
 * one is shipped, and its licence then goes into dist too.
 */
export async function bundle({ dependencies = {}, ...options }) {
  const { metafile } = await build({
    outdir: "dist",
    bundle: true,
    splitting: true,
    external: Object.keys(dependencies),
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    target: "node20.19",
    charset: "utf8",
    logLevel: "warning",
    metafile: true,
    ...options,
  });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(used.flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `${name} ${version}\n\n${readFileSync(join(folder, licence), "utf8")}`;
  });
  if (notices.length > 0)
    writeFileSync(join(options.outdir ?? "dist", "THIRD-PARTY-LICENCES.txt"), notices.join("\n\n"));
}
