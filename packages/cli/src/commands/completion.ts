import { type Command, DEFAULT_COMMAND, defineCommand, loadCommands } from "../command-line/command.js";
import { type Flag, GLOBAL_FLAGS } from "../command-line/flags.js";
import { UsageError } from "../command-line/usage-error.js";
import { stdout } from "../render/terminal.js";

type Commands = Map<string, Command>;

/** How one shell names the words of the line that is being completed. */
interface ShellWords {
  previous: string;
  current: string;
  command: string;
  isFirst: string;
}

const flagsOf = (command: Command | undefined): [string, Flag][] =>
  Object.entries({ ...command?.flags, ...GLOBAL_FLAGS });

function longFlags(command: Command | undefined): string {
  const names = flagsOf(command).map(([name]) => `--${name}`);
  return names.join(" ");
}

/** For each flag that has choices: those that any command takes. */
function choicesByFlag(commands: Commands): Map<string, Set<string>> {
  const all = new Map<string, Set<string>>();
  for (const [name, { choices }] of [...commands.values()].flatMap(flagsOf)) {
    if (choices) all.set(name, new Set([...(all.get(name) ?? []), ...choices]));
  }
  return all;
}

/** Shell code that sets `offered`. bash and zsh share it, and differ in how they are asked and answer. */
function offeredWords(commands: Commands, { previous, current, command, isFirst }: ShellWords): string {
  const values = [...choicesByFlag(commands)].map(
    ([name, choices]) => `--${name}) offered="${[...choices].join(" ")}" ;;`,
  );
  const flags = [...commands].map(([name, each]) => `${name}) offered="${longFlags(each)}" ;;`);
  return `  local offered=
  case ${previous} in
    ${values.join("\n    ")}
    --transport) offered="http sse" ;;
    completion) offered="bash zsh fish" ;;
    *)
      if [[ ${current} == -* ]]; then
        case ${command} in
          ${flags.join("\n          ")}
          *) offered="${longFlags(commands.get(DEFAULT_COMMAND))} --version" ;;
        esac
      elif (( ${isFirst} )); then offered="${[...commands.keys()].join(" ")}"
      fi ;;
  esac`;
}

function bash(commands: Commands): string {
  const current = "${COMP_WORDS[COMP_CWORD]}";
  const words = {
    previous: "${COMP_WORDS[COMP_CWORD-1]}",
    current,
    command: "${COMP_WORDS[1]}",
    isFirst: "COMP_CWORD == 1",
  };
  return `_mcp_rollcall() {
${offeredWords(commands, words)}
  COMPREPLY=($(compgen -W "$offered" -- "${current}"))
}
complete -o default -F _mcp_rollcall mcp-rollcall
`;
}

function zsh(commands: Commands): string {
  const words = {
    previous: "${words[CURRENT-1]}",
    current: "${words[CURRENT]}",
    command: "${words[2]}",
    isFirst: "CURRENT == 2",
  };
  return `_mcp_rollcall() {
${offeredWords(commands, words)}
  compadd -- \${=offered} || _files
}
compdef _mcp_rollcall mcp-rollcall
`;
}

function fish(commands: Commands): string {
  const quote = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const valueRule = ({ value, choices }: Flag): string => {
    if (choices) return ` -x -a ${quote(choices.join(" "))}`;
    return value ? " -r" : "";
  };
  const others = [...commands.keys()].filter((name) => name !== DEFAULT_COMMAND).join(" ");
  const flagRules = [...commands].flatMap(([name, each]) => {
    const when =
      name === DEFAULT_COMMAND ? `not __fish_seen_subcommand_from ${others}` : `__fish_seen_subcommand_from ${name}`;
    return flagsOf(each).map(([long, flag]) => `-n ${quote(when)} -l ${long}${valueRule(flag)} -d ${quote(flag.help)}`);
  });
  const rules = [
    ...[...commands].map(([name, { summary }]) => `-n __fish_use_subcommand -a ${name} -d ${quote(summary)}`),
    "-n '__fish_seen_subcommand_from completion' -x -a 'bash zsh fish'",
    ...flagRules,
  ];
  return rules.map((rule) => `complete -c mcp-rollcall ${rule}\n`).join("");
}

export const command = defineCommand({
  operands: "bash|zsh|fish",
  summary: "Print a completion script for a shell",
  example: "mcp-rollcall completion fish > ~/.config/fish/completions/mcp-rollcall.fish",
  flags: {},
  async run({ words: [shell = ""], commands }) {
    const scriptFor = new Map(Object.entries({ bash, zsh, fish })).get(shell);
    if (!scriptFor) throw new UsageError("completion needs bash, zsh or fish");
    stdout.write(scriptFor(await loadCommands(commands)));
    return 0;
  },
});
