// npm run bench [-- stdio http published many growth] [--peers | --quick] [--chart FILE]
import { fork, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { install } from "../scripts/install-once.mjs";
import { chartOf } from "./chart.mjs";
import { workloadsFor } from "./workloads.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peers: { type: "boolean" }, chart: { type: "string" }, quick: { type: "boolean" } },
});
const here = (path) => join(import.meta.dirname, path);
const scratch = mkdtempSync(join(tmpdir(), "rollcall-bench-"));
const [config, output, peak] = ["mcp.json", "output", "peak"].map((name) => join(scratch, name));

const listsOf = (text) => Object.values(JSON.parse(text).tools);
const ours = (flags) => ({
  name: "mcp-rollcall",
  args: [here("../packages/cli/dist/bin.cjs"), config, ...(flags ?? ["--json"])],
  read: flags
    ? (text) =>
        text
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line).tools)
    : listsOf,
});
const contenders = [
  { name: "floor", args: [here("contenders/floor.mjs"), config], read: listsOf },
  ours(),
  ...(values.quick ? [] : ["1", "2"]).map((version) => ({
    name: `SDK ${version}`,
    args: [here("contenders/sdk.mjs"), version, config],
    read: listsOf,
  })),
];
if (values.peers) {
  const runtime = `node-${process.platform}-${process.arch}`;
  const commandOf = install("peers", [`${runtime}@24`, "mcporter@0.12.3", "@modelcontextprotocol/inspector@2.12.0"]);
  const node = commandOf(runtime);
  const inspector = [
    commandOf("@modelcontextprotocol/inspector"),
    "--cli",
    "--config",
    config,
    "--server",
    "s0",
    "--method",
    "tools/list",
  ];
  contenders.push(
    {
      name: "mcporter",
      node,
      args: [commandOf("mcporter"), "list", "--config", config, "--json"],
      read: (text) => JSON.parse(text).servers.map(({ tools }) => tools),
    },
    { name: "Inspector", node, args: inspector, read: (text) => [JSON.parse(text).tools], mostServers: 1 },
  );
}

/** One whole process in a bare environment: NODE_EXTRA_CA_CERTS alone would add a tenth of a second to each. */
async function timeOnce({ name, node = process.execPath, args, read }) {
  const file = openSync(output, "w");
  // mcporter would otherwise leave some servers running in a daemon, and reuse them.
  const env = { PATH: process.env.PATH, HOME: scratch, PEAK_FILE: peak, MCPORTER_DISABLE_KEEPALIVE: "*" };
  const started = performance.now();
  const [code] = await once(
    spawn(node, ["--require", here("contenders/peak.cjs"), ...args], {
      env,
      cwd: scratch,
      stdio: ["ignore", file, "ignore"],
    }),
    "exit",
  );
  const ms = performance.now() - started;
  closeSync(file);
  if (code !== 0) throw new Error(`${name} exited with ${code}`);
  const lists = read(readFileSync(output, "utf8")).map((tools = []) =>
    tools
      .map((tool) => tool.name)
      .sort()
      .join(),
  );
  return {
    ms,
    megabytes: Number(readFileSync(peak, "utf8")) / 1024,
    digest: createHash("sha256").update(lists.sort().join("\n")).digest("hex"),
  };
}

const quantile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.round((numbers.length - 1) * share)];

/** The contenders take turns, in an order that rotates. The first round only warms the caches. */
async function race(entries, field, runs) {
  writeFileSync(
    config,
    JSON.stringify({ mcpServers: Object.fromEntries(entries.map((entry, index) => [`s${index}`, entry])) }),
  );
  const samples = new Map(field.map((contender) => [contender, []]));
  for (let round = 0; round <= runs; round++) {
    for (const index of field.keys()) {
      const contender = field[(index + round) % field.length];
      const sample = await timeOnce(contender);
      if (round > 0) samples.get(contender).push(sample);
    }
  }
  const expected = samples.get(field[0])[0].digest;
  return [...samples].map(([{ name }, all]) => {
    if (all.some(({ digest }) => digest !== expected))
      throw new Error(`${name} listed other tools than ${field[0].name}`);
    const times = all.map(({ ms }) => ms);
    const spread = `${Math.round(quantile(times, 0.25))} to ${Math.round(quantile(times, 0.75))}`;
    return {
      name,
      median: quantile(times, 0.5),
      spread,
      megabytes: Math.round(
        quantile(
          all.map(({ megabytes }) => megabytes),
          0.5,
        ),
      ),
    };
  });
}

const servers = fork(here("servers/http.mjs"));
try {
  const { races, growth } = workloadsFor((await once(servers, "message"))[0]);
  const isWanted = (id) => positionals.length === 0 || positionals.includes(id);
  const results = [];
  console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores\n`);
  console.log(
    "| Workload | Contender | Median, ms | Middle half | Over the floor | Peak, MB |\n| --- | --- | --: | --: | --: | --: |",
  );
  for (const { title, runs, target, mostMegabytes = Infinity, entries } of races.filter(({ id }) => isWanted(id))) {
    const all = entries();
    const timed = await race(
      all,
      contenders.filter(({ mostServers = Infinity }) => all.length <= mostServers),
      runs,
    );
    const rows = timed.map((row) => ({ ...row, ratio: row.median / timed[0].median }));
    for (const [index, { name, median, spread, ratio, megabytes }] of rows.entries()) {
      console.log(
        `| ${index === 0 ? title : ""} | ${name} | ${Math.round(median)} | ${spread} | ${ratio.toFixed(2)}× | ${megabytes} |`,
      );
    }
    results.push({ title, rows, isMissed: rows[1].ratio > target || rows[1].megabytes > mostMegabytes });
  }
  if (isWanted("growth")) console.log("\n| Growth | Median, ms | Middle half | Peak, MB |\n| --- | --: | --: | --: |");
  for (const { title, entries, flags } of isWanted("growth") ? growth : []) {
    const [{ median, spread, megabytes }] = await race(entries(), [ours(flags)], 5);
    console.log(`| ${title} | ${Math.round(median)} | ${spread} | ${megabytes} |`);
  }
  if (values.chart) writeFileSync(values.chart, chartOf(results));
  for (const { title } of results.filter(({ isMissed }) => isMissed)) console.log(`\nMissed its target: ${title}`);
  process.exitCode = results.some(({ isMissed }) => isMissed) ? 1 : 0;
} finally {
  servers.disconnect();
  rmSync(scratch, { recursive: true });
}
