import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import ts from "typescript";
import { expect, test } from "vitest";
import { PACKAGES } from "./support/packing.js";
import { ROOT } from "./support/run.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

const ALLOWED = new Map(
  [...read("docs/architecture.md").matchAll(/^\| `packages\/([\w-]+)` *\|.*\|(.*)\|$/gm)].map(([, name, imports]) => [
    name,
    imports.match(/[\w-]+/g),
  ]),
);

/** Core installs nothing. These need no Node either, and are part of its bundle. */
const FOLDED_INTO_CORE = ["lossless-json"];

test.each(PACKAGES)("%s imports only what the architecture allows", (name) => {
  const earlier = [...ALLOWED.keys()].slice(0, [...ALLOWED.keys()].indexOf(name));
  const allowed = earlier.filter((other) => ALLOWED.get(name).includes(other)).map((other) => `@mcp-rollcall/${other}`);
  const source = join("packages", name, "src");
  const files = readdirSync(join(ROOT, source), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const strays = files.flatMap((file) =>
    ts
      .preProcessFile(read(source, file))
      .importedFiles.map(({ fileName }) => fileName)
      .filter((target) => {
        if (target.startsWith(".")) return !join(source, file, "..", target).startsWith(source);
        return (
          (name === "core" && !FOLDED_INTO_CORE.includes(target)) ||
          (target.includes("mcp-rollcall") && !allowed.includes(target.replace(/\/internal$/, "")))
        );
      }),
  );
  expect([files.length > 0, strays]).toEqual([true, []]);
});

/** For each source file, the files of its own package that it imports, types and dynamic imports included. */
function importGraph() {
  const sources = readdirSync(join(ROOT, "packages")).flatMap((name) => {
    const files = readdirSync(join(ROOT, "packages", name, "src"), { recursive: true });
    return files.filter((file) => /\.tsx?$/.test(file)).map((file) => join("packages", name, "src", file));
  });
  const withoutEnding = (file) => file.replace(/\.[jt]sx?$/, "");
  return new Map(
    sources.map((file) => {
      const targets = ts.preProcessFile(read(file)).importedFiles.map(({ fileName }) => fileName);
      const own = targets.filter((target) => target.startsWith("."));
      return [withoutEnding(file), own.map((target) => withoutEnding(join(file, "..", target)))];
    }),
  );
}

function findCycle(graph) {
  const cleared = new Set();
  function search(file, path) {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const target of graph.get(file) ?? []) {
      const cycle = search(target, [...path, file]);
      if (cycle) return cycle;
    }
    cleared.add(file);
  }
  return [...graph.keys()].map((file) => search(file, [])).find(Boolean);
}

test("no file imports itself through others", () => {
  const graph = importGraph();
  expect(findCycle(graph)).toBeUndefined();

  // With one import added, the same search does find a cycle.
  graph.get(join("packages/core/src/json")).push(join("packages/core/src/index"));
  expect(findCycle(graph)).toContain(join("packages/core/src/json"));
});

/** Each export's declaration without comments, and those of this package's types that they mention. */
function reportOf(name, entry) {
  const dist = join(ROOT, "packages", name, "dist");
  const file = join(dist, "..", entry);
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, types: [], skipLibCheck: true });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const original = (symbol) => (symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const symbols = new Set(exported.map(original));
  const texts = [];
  for (const symbol of symbols) {
    for (const node of symbol?.declarations ?? []) {
      const isOurs = join(node.getSourceFile().fileName).startsWith(dist);
      if (!isOurs || !(ts.isSourceFile(node.parent ?? node) || ts.isVariableDeclaration(node)) || ts.isSourceFile(node))
        continue;
      texts.push([
        symbol.name,
        printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^(export |declare )+/, ""),
      ]);
      const visit = (child) =>
        void (ts.isIdentifier(child)
          ? symbols.add(original(checker.getSymbolAtLocation(child)))
          : child.forEachChild(visit));
      node.forEachChild(visit);
    }
  }
  const names = exported.map((symbol) => `export ${symbol.name}`).sort();
  return `${[names.join("\n"), ...texts.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, text]) => text)].join("\n\n")}\n`;
}

const ENTRIES = PACKAGES.flatMap((name) =>
  Object.entries(JSON.parse(read("packages", name, "package.json")).exports).flatMap(([path, { types }]) =>
    types ? [[name + path.slice(1).replace("/", "-"), name, types]] : [],
  ),
);

test.each(ENTRIES)("api/%s.txt is the package's public API (vitest -u rewrites it)", async (label, name, types) => {
  await expect(reportOf(name, types)).toMatchFileSnapshot(join(ROOT, "api", `${label}.txt`));
});

test("core bundles for a browser, and lists a server in a context with nothing of Node", async () => {
  const contents = `import { takeInventory } from "./index.js";
    import { memoryTransport, ScriptedServer } from "./testing.js";
    globalThis.result = takeInventory({ a: { type: "memory" } }, { transports: [memoryTransport(new ScriptedServer({ era: "modern" }))] });`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(ROOT, "packages/core/dist") },
    bundle: true,
    platform: "browser",
    write: false,
  });
  const context = createContext({ setTimeout, clearTimeout, AbortController, AbortSignal });
  runInContext(outputFiles[0].text, context);
  expect((await context.result).tools.a.map(({ name }) => name).join()).toBe("echo,other");
});
