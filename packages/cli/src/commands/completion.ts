import { type Command, COMMANDS, type Invocation, LIST } from "../command-line/commands.js";
import { type Flag, type FlagName, FLAGS, GLOBAL_FLAGS } from "../command-line/flags.js";
import { UsageError } from "../command-line/usage-error.js";
import { stdout } from "../render/terminal.js";

const NAMES = COMMANDS.map(({ name }) => name);
const flagsOf = ({ flags }: Command): FlagName[] => [...flags, ...GLOBAL_FLAGS];
const longFlags = (command: Command): string =>
  flagsOf(command)
    .map((name) => `--${name}`)
    .join(" ");
const CHOICES = Object.entries<Flag>(FLAGS).flatMap(([name, { choices }]) =>
  choices ? { name, words: choices.join(" ") } : [],
);

/** bash and zsh share the decision, and differ in how they are asked and answer. */
const decide = (previous: string, current: string, command: string, isFirst: string): string => `  local offered=
  case ${previous} in
${CHOICES.map(({ name, words }) => `    --${name}) offered="${words}" ;;`).join("\n")}
    --transport) offered="http sse" ;;
    completion) offered="bash zsh fish" ;;
    *)
      if [[ ${current} == -* ]]; then
        case ${command} in
${COMMANDS.map((each) => `          ${each.name}) offered="${longFlags(each)}" ;;`).join("\n")}
          *) offered="${longFlags(LIST)} --version" ;;
        esac
      elif (( ${isFirst} )); then offered="${NAMES.join(" ")}"
      fi ;;
  esac`;

const bash = (): string => `_mcp_rollcall() {
${decide("${COMP_WORDS[COMP_CWORD-1]}", "${COMP_WORDS[COMP_CWORD]}", "${COMP_WORDS[1]}", "COMP_CWORD == 1")}
  COMPREPLY=($(compgen -W "$offered" -- "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _mcp_rollcall mcp-rollcall
`;

const zsh = (): string => `_mcp_rollcall() {
${decide("${words[CURRENT-1]}", "${words[CURRENT]}", "${words[2]}", "CURRENT == 2")}
  compadd -- \${=offered} || _files
}
compdef _mcp_rollcall mcp-rollcall
`;

function fish(): string {
  const quote = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const commands = COMMANDS.map(({ name, summary }) => `-n __fish_use_subcommand -a ${name} -d ${quote(summary)}`);
  const flags = COMMANDS.flatMap((command) => {
    const when =
      command === LIST
        ? `not __fish_seen_subcommand_from ${NAMES.slice(1).join(" ")}`
        : `__fish_seen_subcommand_from ${command.name}`;
    return flagsOf(command).map((name) => {
      const { value, choices, help }: Flag = FLAGS[name];
      return `-n ${quote(when)} -l ${name}${choices ? ` -x -a ${quote(choices.join(" "))}` : value ? " -r" : ""} -d ${quote(help)}`;
    });
  });
  return [...commands, "-n '__fish_seen_subcommand_from completion' -x -a 'bash zsh fish'", ...flags]
    .map((line) => `complete -c mcp-rollcall ${line}\n`)
    .join("");
}

export function completion({ words: [shell = ""] }: Invocation): number {
  const script = new Map(Object.entries({ bash, zsh, fish })).get(shell);
  if (!script) throw new UsageError("completion needs bash, zsh or fish");
  stdout.write(script());
  return 0;
}
