// npm run conformance [-- PATTERN]: every client scenario that the two newest revisions require.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { install, nodeOfAtLeast } from "../scripts/install-once.mjs";

const REQUIRED = { "2026-07-28": 32, "2025-11-25": 18 };
const AT_ONCE = 2;
const SUITE = "@modelcontextprotocol/conformance@0.2.0-alpha.12";

// The suite needs Node 22. Our client stays on the Node that runs this script.
const node = nodeOfAtLeast(22);
const commandOf = install("conformance", [SUITE]);
const driver = [process.execPath, join(import.meta.dirname, "driver.mjs")]
  .map((word) => JSON.stringify(word))
  .join(" ");

function suite(...args) {
  const HOME = mkdtempSync(join(tmpdir(), "rollcall-conformance-"));
  return new Promise((resolve) =>
    execFile(
      node,
      [commandOf(SUITE), ...args],
      { cwd: HOME, env: { PATH: process.env.PATH, HOME }, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => {
        rmSync(HOME, { recursive: true });
        resolve({ isOk: !error, output: stdout + stderr });
      },
    ),
  );
}

const queue = [];
for (const [revision, expected] of Object.entries(REQUIRED)) {
  const { output } = await suite("list", "--client", "--requirements", revision);
  const scenarios = /Client scenarios.*\n((?: +- .*\n)+)/.exec(output)?.[1].match(/(?<=- )\S+/g) ?? [];
  if (scenarios.length !== expected)
    throw new Error(`The suite names ${scenarios.length} scenarios for ${revision}, not ${expected}:\n${output}`);
  queue.push(...scenarios.filter((name) => name.match(process.argv[2] ?? "")).map((name) => [revision, name]));
}

const counts = { passed: 0, failed: 0 };
async function work() {
  for (let next = queue.shift(); next; next = queue.shift()) {
    const [revision, name] = next;
    const { isOk, output } = await suite("client", "--command", driver, "--scenario", name, "--spec-version", revision);
    const tally = /Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/.exec(output)?.[0];
    counts[isOk && tally ? "passed" : "failed"]++;
    console.log(isOk && tally ? `ok   ${revision} ${name}` : `FAIL ${revision} ${name}\n${output}`);
  }
}
await Promise.all(Array.from({ length: AT_ONCE }, work));
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed > 0 || counts.passed === 0 ? 1 : 0;
