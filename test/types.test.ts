import { expect, test } from "vitest";
import { tool } from "./support/packing.js";
import { ROOT, run } from "./support/run.js";

test("our types agree with the official SDK's", async () => {
  const flags = "--noEmit --strict --skipLibCheck --module nodenext --lib esnext --types node".split(" ");
  expect(await run(tool("tsc"), [...flags, "test/types/sdk-agreement.ts"], { cwd: ROOT })).toMatchObject({
    code: 0,
    stdout: "",
  });
});
