import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { pinOf } from "../src/editing/pin.js";

const folder = mkdtempSync(join(tmpdir(), "pin-"));
afterAll(() => rmSync(folder, { recursive: true }));

const DIGEST = `sha256:${"a".repeat(64)}`;
const STAND_INS = {
  npm: `case "$*" in
    *"--registry http://127.0.0.1") echo '"9.0.0"';;
    "view @a/b@latest "*) echo '"2.0.0"';;
    "view @a/b@^1 "*) echo '["1.10.0", "1.9.0"]';;
    *) echo 'npm error 404' >&2; exit 1;; esac`,
  uv: `read wanted; case "$wanted" in "tool<2") echo tool==1.5;; *) echo tool==2.1;; esac`,
  docker: `case "$*" in image*local:latest) echo '["local@${DIGEST}"]';; buildx*far:1) echo '"${DIGEST}"';; *) exit 1;; esac`,
};
for (const [name, script] of Object.entries(STAND_INS)) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}
const pin = (line: string) =>
  pinOf("one", { command: line.split(" ") }, { cwd: folder, home: folder, env: { PATH: folder } });

describe.skipIf(process.platform === "win32")("pinOf", () => {
  it.each([
    ["npx -y @a/b@latest --flag", "@a/b@2.0.0"],
    ["npx --package=@a/b b", "--package=@a/b@2.0.0"],
    ["npx @a/b@^1", "@a/b@1.10.0"],
    ["npx --registry http://127.0.0.1 @a/b", "@a/b@9.0.0"],
    ["npx pinned@1.0.0", "pinned@1.0.0"],
    ["uvx tool@latest", "tool==2.1"],
    ["uvx --from tool<2 run", "tool==1.5"],
    ["docker run -i local", `local@${DIGEST}`],
    ["docker run -i far:1", `far@${DIGEST}`],
  ])("pins %s", async (line, after) => {
    expect((await pin(line)).after).toBe(after);
  });

  it.each([
    ["npx unknown", /npm error 404/],
    ["podman run local", /not on PATH/],
    ["node server.js", /runs no package/],
    ["npx tool@${VERSION}", /from a variable/],
  ])("refuses %s", async (line, reason) => {
    await expect(pin(line)).rejects.toThrow(reason);
  });
});
