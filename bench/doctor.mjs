// `doctor` for one host, against `list --tokens` of the same file.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BIN, race, scratch } from "./race.mjs";
import { published } from "./workloads.mjs";

const TARGET = 1.3;
const RUNS = 9;

export async function doctor() {
  const config = join(scratch, ".codex", "config.toml");
  const tables = published().map(({ command, args, env }, index) => {
    const variables = Object.entries(env).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
    const address = `command = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}`;
    return `[mcp_servers.s${index}]\n${address}\nenv = { ${variables.join(", ")} }\n`;
  });
  mkdirSync(join(scratch, ".codex"));
  writeFileSync(config, tables.join("\n"));

  const rows = await race(
    [
      {
        name: "list --tokens",
        // Some servers show more tools to a client that declares what Codex does.
        args: [BIN, config, "--tokens", "--client-capabilities", "elicitation", "--json"],
        read: (text) => Object.values(JSON.parse(text).tools),
      },
      {
        name: "doctor --host codex",
        args: [BIN, "doctor", "--host", "codex", "--json"],
        read: (text) => Object.values(JSON.parse(text).hosts.codex.servers).map(({ offered }) => offered),
      },
    ],
    RUNS,
  );
  console.log("\n| Ten published servers | Median, ms | Middle half | Ratio |\n| --- | --: | --: | --: |");
  for (const { name, median, spread } of rows) {
    console.log(`| ${name} | ${Math.round(median)} | ${spread} | ${(median / rows[0].median).toFixed(2)}× |`);
  }
  return rows[1].median / rows[0].median > TARGET ? ["doctor"] : [];
}
