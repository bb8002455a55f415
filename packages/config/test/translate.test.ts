import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { describe, expect, it } from "vitest";
import { ENTRY_FORMS } from "../src/editing/translate-forms.js";
import { entryFor } from "../src/editing/translate.js";
import { dialectOf } from "../src/hosts/index.js";
import { readConfig } from "../src/reading/config.js";
import { resolveEntry } from "../src/variables/resolve.js";

const context = { home: "/no/such/home", cwd: "/no/such/project", env: { TOKEN: "token-value", KEY: "key-value" } };
const hosts = [...ENTRY_FORMS.keys()];
const without = (...left: string[]): string[] => hosts.filter((host) => !left.includes(host));

function read(host: string, raw: JsonObject): ServerEntry {
  const wrappers = dialectOf(host)?.wrappers;
  const key = Array.isArray(wrappers) ? wrappers.at(host === "opencode" ? -1 : 0)?.[0] : "mcpServers";
  const content = JSON.stringify({ [String(key)]: host === "continue" ? [raw] : { one: raw } });
  const { servers, findings } = readConfig("servers.json", { ...context, host, content });
  expect(findings, `${host}: ${content}`).toEqual([]);
  return servers.one ?? {};
}

const through = (host: string, entry: ServerEntry): ServerEntry => read(host, entryFor(host, "one", entry).raw);

function forEachPair(among: string[], entry: ServerEntry, check: (copied: ServerEntry, pair: string) => void): void {
  for (const from of among) {
    const source = through(from, entry);
    for (const to of among) {
      expect(JSON.stringify(entryFor(to, "one", source))).not.toMatch(/token-value|key-value/);
      check(through(to, source), `${from} to ${to}`);
    }
  }
}

describe("a copy between any two hosts", () => {
  it("keeps a command and its environment", () => {
    const entry = { command: ["my server", "--flag", 'a "b"'], env: { MODE: "on" } };
    forEachPair(hosts, entry, (copied, pair) => expect(copied, pair).toMatchObject(entry));
  });

  it("keeps a reference in the environment", () => {
    const among = without("claude-desktop", "zed", "toolnexus");
    forEachPair(among, { command: ["server"], env: { KEY: "${KEY}" } }, (copied, pair) => {
      const passed = copied.env_vars ?? copied.requiredEnv;
      if (passed) expect(passed, pair).toEqual(["KEY"]);
      else expect(resolveEntry(copied, context).env, pair).toEqual({ KEY: "key-value" });
    });
  });

  it("keeps references in headers", () => {
    const headers = { Authorization: "Bearer ${env:TOKEN}", "X-Key": "${KEY}", "X-Mode": "on" };
    forEachPair(without("claude-desktop", "zed"), { url: "http://127.0.0.1/mcp", headers }, (copied, pair) => {
      expect(resolveEntry(copied, context), pair).toMatchObject({
        type: "http",
        headers: { Authorization: "Bearer token-value", "X-Key": "key-value", "X-Mode": "on" },
      });
    });
  });
});

describe("entryFor", () => {
  it.each(hosts)("keeps or names the switch, the timeout and the tool lists for %s", (host) => {
    const settings = { enabled: false, timeout: 45_000, allow: ["read"], deny: ["erase"] };
    const { raw, notes } = entryFor(host, "one", { command: ["server"], ...settings });
    const copied = read(host, raw);
    const said = notes.join("\n");
    expect(copied.enabled === false).toBe(!said.includes("is off"));
    expect(copied.timeout).toBe(said.includes("timeout") ? undefined : 45_000);
    expect(copied.allow).toEqual(said.includes("allowlist (read)") ? undefined : ["read"]);
    if (!copied.allow) expect(copied.deny).toEqual(said.includes("deny list (erase)") ? undefined : ["erase"]);
  });

  it("names a pattern that a deny list cannot hold", () => {
    const { raw, notes } = entryFor("codex", "one", { command: ["server"], deny: ["drop_*", "erase"] });
    expect(raw.disabled_tools).toEqual(["erase"]);
    expect(notes.join()).toContain("drop_*");
  });

  it("keeps plain text plain in a file of no known host", () => {
    const source = read("zed", { command: "server", args: ["${KEY}"] });
    expect(resolveEntry(through("generic", source), context).command).toEqual(["server", "${KEY}"]);
  });

  it.each<[string, ServerEntry, RegExp]>([
    ["codex", { type: "sse", url: "http://127.0.0.1/sse" }, /type sse/],
    ["codex", { command: ["server"], env: { KEY: "${TOKEN}" } }, /variable TOKEN/],
    ["codex", { command: ["server"], allow: ["get_*"] }, /literally/],
    ["goose", { command: ["server"], allow: [] }, /empty list/],
    ["cursor", { command: ["server", "${KEY:-none}"] }, /default/],
    ["gemini", { command: ["server", "pa$word"] }, /plain text/],
    ["gemini", { command: ["server", "${input:key}"], source: { host: "vscode" } }, /input:key/],
    ["mcpb", { command: ["server"] }, /not a host/],
  ])("refuses what %s cannot express: %j", (host, entry, reason) => {
    expect(() => entryFor(host, "one", entry)).toThrow(reason);
  });
});
