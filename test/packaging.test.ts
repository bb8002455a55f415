import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { VERSION } from "../packages/core/dist/index.js";
import { ScriptedServer } from "../packages/core/dist/testing.js";
import { must, pack, PACKAGES, project, scratchRepository, tool } from "./support/packing.js";
import { folder, ROOT, run } from "./support/run.js";
import { http, serveLines, stdio } from "./support/servers.js";

const manifest = (path) => JSON.parse(readFileSync(join(ROOT, path, "package.json"), "utf8"));
const node = (source, cwd) => must(process.execPath, ["--input-type=module", "-e", source], cwd);
const typeCheck = (cwd) =>
  must(tool("tsc"), "--noEmit --strict --module nodenext --lib esnext,dom use.ts".split(" "), cwd);

let tarballs;
beforeAll(async () => void (tarballs = await pack()));

async function expectWholeProduct(cwd, command = join(cwd, "node_modules/.bin/mcp-rollcall")) {
  const mcpServers = { local: stdio(), remote: { url: (await http()).url } };
  writeFileSync(join(cwd, "mcp.json"), `// with a comment\n${JSON.stringify({ mcpServers })}`);
  expect((await must(command, ["mcp.json"], cwd)).stdout).toContain("2 connected");
  const source =
    'import { listMcpTools } from "mcp-rollcall"; console.log((await listMcpTools("mcp.json")).tools.remote?.[0]?.name);';
  expect((await node(source, cwd)).stdout).toBe("ping\n");
  expect((await must(command, ["check", "mcp.json", "--tokens"], cwd)).stdout).toMatch(/about \d+ tokens/);
  expect((await must(command, ["logout", mcpServers.remote.url], cwd)).stdout).toContain("no login");

  const ui = run(command, ["ui", "mcp.json", "--no-open"], { cwd });
  onTestFinished(() => {
    ui.child.kill();
    return ui;
  });
  const address = await vi.waitUntil(() => /^http:.*\n/.exec(ui.seen.stdout)?.[0], { timeout: 20_000 });
  expect(await (await fetch(address)).text()).toContain("Search all tools");
  writeFileSync(join(cwd, "use.ts"), source);
  await typeCheck(cwd);
}

describe("installs", { timeout: 600_000 }, () => {
  test("from the tarballs", async () => {
    await expectWholeProduct(await project(Object.values(tarballs)));
  });

  test("globally from a git URL, as the README says", async () => {
    const prefix = folder();
    const url = `git+file://${await scratchRepository()}`;
    await must("npm", ["install", "--global", "--prefix", prefix, "--install-links", url], prefix);
    // A program beside the global packages can import them.
    const cwd = join(prefix, "lib");
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    await expectWholeProduct(cwd, join(prefix, "bin/mcp-rollcall"));
  });

  test("the tutorial's transport passes the contract with core alone, and then serves the command line", async () => {
    const blocks = readFileSync(join(ROOT, "docs/transports.md"), "utf8").matchAll(/```ts\n\/\/ (.*)\n([^]*?)```/g);
    const files = Object.fromEntries([...blocks].map(([, name, code]) => [name, code]));
    expect(files["tcp.ts"].trimEnd().split("\n").length).toBeLessThanOrEqual(30);
    const cwd = await project([tarballs.core, "@types/node@20"], files);
    await must(tool("tsc"), "--strict --module nodenext --types node tcp.ts tcp.test.ts".split(" "), cwd);
    expect((await must(process.execPath, ["--test", "tcp.test.js"], cwd)).stdout).toMatch(/pass 13\n. fail 0/);

    await must("npm", ["install", "--no-audit", "--prefer-offline", ...Object.values(tarballs)], cwd);
    const listener = createServer((socket) => serveLines(new ScriptedServer(), socket));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void listener.close());
    const target = [`tcp://127.0.0.1:${listener.address().port}`, "--plugin", "./tcp.js", "--json"];
    const command = async (...args) =>
      (await must(join(cwd, "node_modules/.bin/mcp-rollcall"), [...args, ...target], cwd)).json();
    expect(Object.values((await command("list")).tools)[0]).toHaveLength(2);
    expect((await command("call", "echo", "--arg", "a=1")).structuredContent).toEqual({ a: 1 });
    expect((await command("check")).findings).toEqual([]);
  });

  test("of a release: changeset version, stamping and packing work on a copy", async () => {
    const copy = await scratchRepository();
    writeFileSync(join(copy, ".changeset/trial.md"), '---\n"mcp-rollcall": major\n---\n\nA trial.\n');
    await must(tool("pnpm"), ["install", "--frozen-lockfile", "--ignore-scripts", "--prefer-offline"], copy);
    await must("npm", ["run", "version-packages"], copy);
    const next = `${parseInt(VERSION) + 1}.0.0`;
    expect(readFileSync(join(copy, "packages/core/src/version.ts"), "utf8")).toContain(`"${next}"`);

    const address = "https://git.example.com/owner/name";
    await must("npm", ["pkg", "set", `repository=${address}`], copy);
    await must(process.execPath, ["scripts/stamp-repository.mjs"], copy);
    const packed = await pack(copy);
    for (const name of PACKAGES) {
      const { stdout } = await must("tar", ["-xzOf", packed[name], "package/package.json"], copy);
      expect(JSON.parse(stdout)).toMatchObject({
        version: next,
        repository: { url: `git+${address}.git`, directory: `packages/${name}` },
        homepage: `${address}#readme`,
      });
    }
  });

  test.each(["stdio", "http"])("of core with only the %s transport", async (kind) => {
    const cwd = await project([tarballs.core, tarballs[`transport-${kind}`]]);
    const entry = kind === "stdio" ? stdio() : { url: (await http()).url };
    const source = `import { takeInventory } from "@mcp-rollcall/core";
      import { ${kind}Transport } from "@mcp-rollcall/transport-${kind}";
      console.log((await takeInventory({ a: ${JSON.stringify(entry)} }, { transports: [${kind}Transport()] })).status.a);`;
    expect((await node(source, cwd)).stdout).toBe("connected\n");
  });
});

test.each(PACKAGES)("publint and Are The Types Wrong pass %s", async (name) => {
  await must(tool("publint"), ["run", "--strict", tarballs[name]], ROOT);
  await must(tool("attw"), [tarballs[name], "--profile", "esm-only", "--no-definitely-typed"], ROOT);
});

test("the root's dependencies, pins and version agree with the packages'", () => {
  const root = manifest(".");
  const all = PACKAGES.flatMap((name) => Object.entries(manifest(`packages/${name}`).dependencies ?? {}));
  const outside = all.filter(([, range]) => !range.startsWith("workspace:"));
  expect(new Set(Object.entries(root.dependencies).map(String))).toEqual(new Set(outside.map(String)));
  // The install from a git URL builds with the root's dev dependencies alone.
  const folded = PACKAGES.flatMap((name) => Object.keys(manifest(`packages/${name}`).devDependencies ?? {}));
  const known = { ...root.dependencies, ...root.devDependencies };
  expect(folded.filter((name) => !name.startsWith("@mcp-rollcall/") && !known[name])).toEqual([]);
  expect(root.packageManager).toBe(`pnpm@${root.devDependencies.pnpm}`);
  expect(new Set([root.version, ...PACKAGES.map((name) => manifest(`packages/${name}`).version)])).toEqual(
    new Set([VERSION]),
  );
});
