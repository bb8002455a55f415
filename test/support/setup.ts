import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

// The install tests still need the user's registry settings and cache.
process.env.npm_config_userconfig ??= join(homedir(), ".npmrc");
process.env.npm_config_cache ??= join(homedir(), ".npm");

process.env.npm_config_store_dir ??= join(homedir(), ".local/share/pnpm/store");

const home = realpathSync(mkdtempSync(join(tmpdir(), "rollcall-test-")));
process.env.HOME = process.env.USERPROFILE = home;
for (const name of Object.keys(process.env)) {
  if (/^(XDG_.*|APPDATA|CODEX_HOME|OPENCODE_CONFIG|CLAUDE_CONFIG_DIR|FORCE_COLOR|NO_COLOR|COLUMNS)$/i.test(name))
    delete process.env[name];
}
process.env.MCP_ROLLCALL_NO_SYSTEM = "1";
process.env.no_proxy = process.env.NO_PROXY = "127.0.0.1,localhost,[::1]";

fc.configureGlobal({ seed: 20260728, numRuns: 200 });
afterAll(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
