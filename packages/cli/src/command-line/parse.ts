import { nearest } from "@mcp-rollcall/core/internal";
import { type Command, COMMANDS, type Invocation, LIST } from "./commands.js";
import { type Flag, type FlagName, FLAGS, type Flags, GLOBAL_FLAGS } from "./flags.js";
import { UsageError } from "./usage-error.js";

export interface CommandLine extends Omit<Invocation, "signal" | "interrupt" | "transports"> {
  command: Command;
  isNamed: boolean;
}

const NAMES = Object.keys(FLAGS) as FlagName[];

function nameOf(written: string): FlagName {
  const isLong = written.startsWith("--");
  const name = NAMES.find((each) => (isLong ? `--${each}` : `-${(FLAGS[each] as Flag).short}`) === written);
  if (name) return name;
  const near = written.length > 3 ? nearest(written, NAMES) : undefined;
  const hint = near ? `Did you mean --${near}?` : "See --help. A server's own command and flags go after --.";
  throw new UsageError(`Unknown option ${written}`, hint);
}

export function parseCommandLine(args: readonly string[]): CommandLine {
  const end = args.indexOf("--");
  const queue = args.slice(0, end < 0 ? undefined : end);
  const words: string[] = [];
  const flags: Partial<Record<FlagName, string | string[] | boolean>> = {};

  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    if (word === "-" || !word.startsWith("-")) {
      words.push(word);
      continue;
    }
    const [, written = "", attached] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const name = nameOf(written);
    const flag: Flag = FLAGS[name];
    if (!flag.value) {
      if (attached !== undefined) throw new UsageError(`${written} takes no value`);
      flags[name] = true;
      continue;
    }
    const value = attached ?? (queue[0]?.startsWith("--") ? undefined : queue.shift());
    if (value === undefined) throw new UsageError(`${written} needs a value: ${written} ${flag.value}`);
    if (flag.choices && !flag.choices.includes(value)) {
      throw new UsageError(`${written} must be one of ${flag.choices.join(", ")}`);
    }
    flags[name] = flag.repeats ? [...((flags[name] as string[] | undefined) ?? []), value] : value;
  }

  if (words[0] === "help") flags.help = Boolean(words.shift());
  const named = COMMANDS.find(({ name }) => name === words[0]);
  const command = named ?? LIST;
  for (const name of Object.keys(flags) as FlagName[]) {
    if (name === "version" || GLOBAL_FLAGS.includes(name) || command.flags.includes(name)) continue;
    const owners = COMMANDS.filter((each) => each.flags.includes(name)).map((each) => each.name);
    throw new UsageError(`--${name} is not an option of ${command.name}`, `It belongs to: ${owners.join(", ")}.`);
  }
  const argv = end < 0 ? undefined : args.slice(end + 1);
  return { command, isNamed: Boolean(named), words: words.slice(named ? 1 : 0), argv, flags: flags as Flags };
}
