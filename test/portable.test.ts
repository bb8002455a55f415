// What must hold on every system. The GitHub workflow runs this file on macOS and Windows too.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listOne } from "./support/list.js";
import { folder, isRunning } from "./support/run.js";
import { http, stdio } from "./support/servers.js";

test("lists over stdio and HTTP", async () => {
  expect((await listOne(stdio())).names).toEqual(["ping"]);
  expect((await listOne({ url: (await http()).url })).names).toEqual(["ping"]);
});

test("finds npx by its bare name", async () => {
  expect((await listOne({ command: ["npx", "--version"] })).error).toMatchObject({
    code: "exited",
    output: expect.stringMatching(/^\d+\./m),
  });
});

test("names a missing command", async () => {
  expect((await listOne({ command: ["no-such-program-here"] })).error.code).toBe("command-not-found");
});

test("ends a lingering server with its child", async () => {
  const PID_FILE = join(folder(), "pids");
  const lingers = (server) => {
    server.stay();
    server.note(server.spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { stdio: "ignore" }).pid);
  };
  await listOne(stdio(lingers, { env: { PID_FILE } }));
  expect(readFileSync(PID_FILE, "utf8").trim().split("\n").map(Number).map(isRunning)).toEqual([false, false]);
});
