import { basename, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { writeLicences } from "./licences.mjs";

/**
 * proper-lockfile loads these two, and both change the whole process. signal-exit handles a dozen signals, and makes
 * SIGXFSZ fatal where Node would report a failed write. graceful-fs patches `fs` and `process`.
 */
const STAND_INS = { "signal-exit": join(import.meta.dirname, "on-exit.cjs"), "graceful-fs": "node:fs" };

/** An import that ends in `?inline` gives that file, built for a browser, as text. */
const inlinePage = (alias, metafiles) => ({
  name: "inline",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\?inline$/ }, ({ resolveDir, path }) => ({
      path: relative(".", join(resolveDir, path.slice(0, -7))),
      namespace: "page",
    }));
    onLoad({ filter: /./, namespace: "page" }, async ({ path }) => {
      const { outputFiles, metafile } = await build({
        entryPoints: [resolve(path)],
        alias,
        bundle: true,
        minify: true,
        write: false,
        metafile: true,
      });
      metafiles.push(metafile);
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
});

/** A .cjs file of ours stays a CommonJS file beside the bundle, so that its `require` calls stay lazy and plain. */
const keepCommonJs = (options, metafiles) => ({
  name: "keep-commonjs",
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.cjs$/ }, async ({ kind, resolveDir, path }) => {
      if (kind === "entry-point" || resolveDir.includes("node_modules")) return undefined;
      const { metafile } = await build({
        ...options,
        entryPoints: [join(resolveDir, path)],
        format: "cjs",
        outExtension: { ".js": ".cjs" },
        plugins: [keepCommonJs(options, metafiles)],
      });
      metafiles.push(metafile);
      return { path: `./${basename(path)}`, external: true };
    });
  },
});

/**
 * Bundles into dist. `dependencies` stay imports. Any other package is folded in, which is how a small part of a large
 * one is shipped, and its licence then goes into dist too.
 */
export async function bundle({ dependencies = {}, plugins = [], ...options }) {
  const inlined = [];
  const common = {
    outdir: options.outdir ?? "dist",
    bundle: true,
    alias: STAND_INS,
    external: Object.keys(dependencies),
    platform: "node",
    mainFields: ["module", "main"],
    target: "node20.19",
    charset: "utf8",
    logLevel: "warning",
    metafile: true,
  };
  const { metafile } = await build({
    ...common,
    splitting: true,
    format: "esm",
    plugins: [...plugins, inlinePage(options.alias, inlined), keepCommonJs(common, inlined)],
    ...options,
  });
  const used = [metafile, ...inlined].flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
  writeLicences(common.outdir, used);
}
