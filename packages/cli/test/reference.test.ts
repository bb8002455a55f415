import { join } from "node:path";
import { format } from "prettier";
import { expect, test } from "vitest";
import { cli, ROOT, run } from "../../../test/support/run.js";
import { COMMANDS } from "../src/command-line/commands.js";
import { FLAGS, GLOBAL_FLAGS } from "../src/command-line/flags.js";
import { flagSynopsis } from "../src/command-line/help.js";
import { parseCommandLine } from "../src/command-line/parse.js";

const code = (text) => `\`${text.trim().replaceAll("|", "\\|")}\``;

function takers(flag) {
  const names = COMMANDS.filter(({ flags }) => flags.includes(flag)).map(({ name }) => name);
  const others = COMMANDS.map(({ name }) => name).filter((name) => !names.includes(name));
  if (names.length === 0 || GLOBAL_FLAGS.includes(flag)) return "all";
  return others.length < names.length ? `all but ${others.join(", ")}` : names.join(", ");
}

const PAGE = `# Command line

\`mcp-rollcall [COMMAND] [TARGET…] [OPTIONS]\`

A target is a config file (\`-\` for stdin), a URL, or \`--\` and a server's command. With none,
[configs are looked for](configs.md#with-no-target). Results go to stdout, and progress and remarks to stderr. \`NO_COLOR\`
turns colours off. With \`--cli\`, it takes [the Inspector's command line](exploring.md#coming-from-the-inspector).

## Commands

| Command | What it does |
| --- | --- |
${COMMANDS.map(({ name, operands, summary }) => `| ${code(`${name} ${operands}`)} | ${summary} |`).join("\n")}

## Options

| Option | Meaning | Commands |
| --- | --- | --- |
${Object.entries(FLAGS)
  .map(([name, { help }]) => `| ${code(flagSynopsis(name))} | ${help} | ${takers(name)} |`)
  .join("\n")}

## Exit codes

| Code | Meaning |
| --- | --- |
| 0 | All is well; warnings are allowed |
| 1 | A server failed, a tool reported an error, or a check found an error |
| 2 | Wrong usage, or a file that cannot be read |
| 128 + n | Ended by signal n, after cleanup |

## Completion

Put \`eval "$(mcp-rollcall completion bash)"\` in \`~/.bashrc\`, the same with \`zsh\` after \`compinit\` in \`~/.zshrc\`, or
\`mcp-rollcall completion fish | source\` in \`config.fish\`.
`;

test("docs/cli.md is what the command's own tables say (vitest -u rewrites it)", async () => {
  await expect(await format(PAGE, { parser: "markdown", printWidth: 120 })).toMatchFileSnapshot(
    join(ROOT, "docs/cli.md"),
  );
});

test.each(COMMANDS)("the help of $name has an example that parses", async ({ name, example }) => {
  expect((await cli([name, "--help"])).stdout).toContain(example);
  expect(parseCommandLine(example.split(" ").slice(1)).command.name).toBe(name);
});

test("bash completes commands, flags and values", async () => {
  const script = (await cli(["completion", "bash"])).stdout;
  const complete = async (...words) =>
    (
      await run("bash", [
        "-c",
        `${script}\nCOMP_WORDS=(x "$@"); COMP_CWORD=$#; _mcp_rollcall; echo "\${COMPREPLY[*]}"`,
        "bash",
        ...words,
      ])
    ).stdout.trim();
  expect([await complete("val"), await complete("call", "--ar"), await complete("list", "--protocol", "m")]).toEqual([
    "validate",
    "--arg --args",
    "modern",
  ]);
});
