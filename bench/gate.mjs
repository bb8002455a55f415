// `check` against a lockfile, for ten times the tools. A tenth of them have changed.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BIN, race, scratch } from "./race.mjs";

const TARGET = 12;
const RUNS = 5;

function checkOf(count, port) {
  const config = join(scratch, `gate-${count}.json`);
  const lockfile = join(scratch, `gate-${count}.lock.json`);
  const url = `http://127.0.0.1:${port}/mcp?tools=${count}&delay=0`;
  writeFileSync(config, JSON.stringify({ mcpServers: { gate: { url } } }));
  execFileSync(process.execPath, [BIN, "lock", config, "--lockfile", lockfile], { env: { HOME: scratch } });

  const locked = JSON.parse(readFileSync(lockfile, "utf8"));
  for (const [index, tool] of Object.values(locked.servers.gate.tools).entries()) {
    if (index % 10 === 0) tool.inputSchema.properties.key.maxLength = 10;
  }
  writeFileSync(lockfile, JSON.stringify(locked));
  return {
    args: [BIN, "check", config, "--lockfile", lockfile, "--rule", "drift=warning", "--json"],
    read(text) {
      const changed = JSON.parse(text).findings.filter(({ rule }) => rule === "schema-compatible");
      if (changed.length !== count / 10) throw new Error(`check found ${changed.length} changes in ${count} tools`);
      return [];
    },
  };
}

export async function gate(port) {
  const rows = await race(
    [1000, 10_000].map((count) => ({ name: `${count} tools`, ...checkOf(count, port) })),
    RUNS,
  );
  console.log("\n| check against a lockfile | Median, ms | Middle half | Ratio |\n| --- | --: | --: | --: |");
  for (const { name, median, spread } of rows) {
    console.log(`| ${name} | ${Math.round(median)} | ${spread} | ${(median / rows[0].median).toFixed(2)}× |`);
  }
  return rows[1].median / rows[0].median > TARGET ? ["check against a lockfile"] : [];
}
