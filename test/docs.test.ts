import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseCommandLine } from "../packages/cli/src/command-line/parse.js";
import { BIN, folder, ROOT, run } from "./support/run.js";
import { EVERYTHING, FILESYSTEM, http } from "./support/servers.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);

/** These wait for a person, a browser or a plugin, and are run by their own tests. */
const RUN_ELSEWHERE = /^mcp-rollcall (ui|login) |--plugin|allow mcp.json --server files +#/;

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const slugsOf = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(page, "..", path) : page;
    return !existsSync(join(ROOT, file)) || (anchor && !slugsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(PAGES.filter((page) => /```js\n|^mcp-rollcall /m.test(read(page))))(
  "the commands and programs of %s run",
  { timeout: 180_000 },
  async (page) => {
    const mcpServers = {
      everything: { command: process.execPath, args: [EVERYTHING] },
      files: { command: process.execPath, args: [FILESYSTEM, "."] },
    };
    const cwd = folder({
      "mcp.json": { mcpServers },
      ".cursor/mcp.json": { mcpServers },
      ".vscode/mcp.json": { servers: mcpServers },
    });
    for (const name of ["examples", "node_modules"]) symlinkSync(join(ROOT, name), join(cwd, name));
    const { url } = await http();
    const options = { cwd, env: { HOME: cwd, TOKEN: "example-token" } };

    for (const line of blocksOf(page, "sh")
      .join("")
      .match(/^mcp-rollcall\b.*/gm) ?? []) {
      if (RUN_ELSEWHERE.test(line)) {
        expect(parseCommandLine(line.replace(/ +#.*/, "").split(" ").slice(1)).isNamed).toBe(true);
        continue;
      }
      const script = line
        .replace("mcp-rollcall", '"$0" "$1"')
        .replace("https://example.com/mcp", url)
        .replace("npx -y", "npx --offline -y");
      const { code, stdout, stderr } = await run("sh", ["-c", script, process.execPath, BIN], options);
      expect(code, `${line}\n${stdout}${stderr}`).toBe(0);
    }
    for (const source of blocksOf(page, "js")) {
      const program = source.replace('"mcp-rollcall"', JSON.stringify(join(ROOT, "packages/cli/dist/index.js")));
      expect(await run(process.execPath, ["--input-type=module", "-e", program], options)).toMatchObject({
        code: 0,
        stderr: "",
      });
    }
  },
);
