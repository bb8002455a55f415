import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT, run } from "./support/run.js";

const NO_WORKFLOW = { GITHUB_SERVER_URL: "", GITHUB_REPOSITORY: "" };
const WORKFLOW = { GITHUB_SERVER_URL: "https://git.example.com", GITHUB_REPOSITORY: "from/workflow" };
const MANIFEST = { name: "a", version: "1.0.0" };

async function stamp(repository, env) {
  const cwd = folder({ "package.json": { repository }, "packages/a/package.json": MANIFEST });
  const result = await run(process.execPath, [join(ROOT, "scripts/stamp-repository.mjs")], { cwd, env });
  return { ...result, manifest: JSON.parse(readFileSync(join(cwd, "packages/a/package.json"), "utf8")) };
}

test.each([
  ["https://git.example.com/from/setting", "from/setting"],
  ["https://git.example.com/from/setting/", "from/setting"],
  [{ type: "git", url: "git+https://git.example.com/from/setting.git" }, "from/setting"],
  [undefined, "from/workflow"],
])("in a workflow, the repository %j is stamped as %s", async (repository, path) => {
  expect((await stamp(repository, WORKFLOW)).manifest).toEqual({
    ...MANIFEST,
    repository: { type: "git", url: `git+https://git.example.com/${path}.git`, directory: "packages/a" },
    homepage: `https://git.example.com/${path}#readme`,
  });
});

test.each([undefined, {}, "owner/name", "git@git.example.com:a/b.git", "https://token@git.example.com/a/b"])(
  "a release with the repository %j is refused",
  async (repository) => {
    const { code, stderr, manifest } = await stamp(repository, NO_WORKFLOW);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^Cannot release: .*"repository".*\n$/);
    expect(manifest).toEqual(MANIFEST);
  },
);
