import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseMcpConfig } from "@mcp-rollcall/config";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folder } from "../../../test/support/run.js";
import { applyEdits, planServerEdit, type ServerEdit } from "../src/index.js";

const json = (wrapper: string, entry = '"command": "x"'): string =>
  `{\n  "mine": 1,\n  "${wrapper}": {\n    "a": {\n      ${entry}\n    },\n    "b": { ${entry} }\n  }\n}\n`;
const PLAIN = "claude-desktop claude-code cursor windsurf cline roo gemini kiro amazon-q copilot mcporter generic";

/** Every dialect whose files hold entries. Each file has the servers `a` and `b`. */
const CONFIGS: [host: string, file: string, text: string][] = [
  ...PLAIN.split(" ").map((host): [string, string, string] => [host, "servers.json", json("mcpServers")]),
  ["toolnexus", "servers.json", json("mcpServers", '"command": ["x"]')],
  ["vscode", "mcp.json", `// mine\n${json("servers", '"command": "x", /* why */')}`],
  ["zed", "settings.json", json("context_servers")],
  ["amp", "settings.json", json("amp.mcpServers")],
  ["opencode", "opencode.json", json("mcp", '"type": "local", "command": ["x"]')],
  ["codex", "config.toml", '# mine\n[mcp_servers.a]\ncommand = "x" # why\n\n[mcp_servers.b]\ncommand = "x"\n'],
  [
    "goose",
    "config.yaml",
    "extensions:\n  a:\n    enabled: true\n    type: stdio\n    cmd: x # why\n  b: { cmd: x }\n",
  ],
  ["continue", "config.yaml", "mcpServers:\n  - name: a\n    command: x # why\n  - name: b\n    command: x\n"],
];
/** Here a disabled entry leaves the file, and comes back written anew. Only the bytes around it are the same. */
const WITHOUT_SWITCH = ["claude-desktop", "cursor", "copilot", "mcporter", "vscode", "continue"];
const saving = fc.constantFrom<(text: string) => Buffer>(
  (text) => Buffer.from(text),
  (text) => Buffer.from(text.trimEnd()),
  (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
);
const words = fc.array(fc.constantFrom("no", "010", 'a.b: "c" #d', "C:\\x", "é"), { maxLength: 3 });

test.each(CONFIGS)("%s: add then remove, and disable then enable, keep the rest", async (host, name, text) => {
  const property = fc.asyncProperty(saving, words, async (save, args) => {
    const home = folder({ [name]: save(text) });
    const file = join(home, name);
    const options = { cwd: home, env: { HOME: home, USERPROFILE: home, XDG_CONFIG_HOME: home, XDG_STATE_HOME: home } };
    const edit = async (change: ServerEdit): Promise<string[]> =>
      applyEdits(await planServerEdit({ ...change, file, host }, options));
    const reading = () =>
      Object.fromEntries(
        Object.entries(parseMcpConfig(file, { ...options, host })).map(([key, { source, ...entry }]) => [key, entry]),
      );
    const before = reading();

    const command = ["extra-server", ...args];
    await edit({ action: "add", name: "extra", entry: { command }, check: false });
    expect(reading().extra?.command).toEqual(command);
    await edit({ action: "remove", name: "extra" });
    expect(readFileSync(file)).toEqual(save(text));

    await edit({ action: "remove", name: "a" });
    const withoutA = readFileSync(file);
    writeFileSync(file, save(text));
    await edit({ action: "disable", name: "a" });
    expect(reading().a?.enabled).toBe(false);
    await edit({ action: "enable", name: "a" });
    expect(reading()).toEqual(before);
    if (!WITHOUT_SWITCH.includes(host)) expect(readFileSync(file)).toEqual(save(text));
    await edit({ action: "remove", name: "a" });
    expect(readFileSync(file)).toEqual(withoutA);
  });
  await fc.assert(property, { seed: 20, numRuns: 2, endOnFailure: true });
});
