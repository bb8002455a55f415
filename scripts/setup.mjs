// Installs and builds with only Node and npm at hand. It keeps stdout free for the command that follows.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";

process.chdir(resolve(import.meta.dirname, ".."));
const env = {
  ...process.env,
  PATH: resolve("node_modules/.bin") + delimiter + process.env.PATH,
  TURBO_TELEMETRY_DISABLED: "1",
};

function run(activity, command) {
  if (process.stderr.isTTY) console.error(`${activity}…`);
  const { status, stdout, stderr } = spawnSync(command, { env, shell: true, encoding: "utf8" });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n${activity} failed: ${command}`);
  process.exit(1);
}

const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : undefined);

if (read("node_modules/.pnpm/lock.yaml") !== read("pnpm-lock.yaml")) {
  const { packageManager } = JSON.parse(read("package.json"));
  const flags = "--frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false";
  run("Installing", `npx --yes ${packageManager} install ${flags}`);
}
run("Building", "turbo run build --output-logs=errors-only");
