import { type Command, COMMANDS, LIST } from "./commands.js";
import { type Flag, type FlagName, FLAGS, GLOBAL_FLAGS } from "./flags.js";

const TARGETS =
  "A target is a config file (- for stdin), a URL, or -- and a server's command. With none, configs are looked for.";

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

export function flagSynopsis(name: FlagName): string {
  const { short, value }: Flag = FLAGS[name];
  return `${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`;
}

const flagTable = (names: readonly FlagName[]): string =>
  table(names.map((name) => [flagSynopsis(name), FLAGS[name].help]));

export function commandHelp({ name, operands, summary, example, flags }: Command): string {
  const targets = operands.includes("TARGET") ? `${TARGETS}\n` : "";
  return `Usage: mcp-rollcall ${name} ${operands} [OPTIONS]

${summary}.
${targets}
Example:
  ${example}

Options:
${flagTable([...flags, ...GLOBAL_FLAGS])}
`;
}

export function generalHelp(): string {
  return `Usage: mcp-rollcall [COMMAND] [TARGET…] [OPTIONS]

Calls the roll of your MCP servers: which work, why the others do not, and which tools they offer.
${TARGETS}

Examples:
  mcp-rollcall mcp.json
  mcp-rollcall https://example.com/mcp --header 'Authorization: Bearer \${TOKEN}'
  mcp-rollcall -- npx -y @modelcontextprotocol/server-everything

Commands:
${table(COMMANDS.map(({ name, summary }) => [name, summary]))}

Options of list (see COMMAND --help for the others):
${flagTable([...LIST.flags, ...GLOBAL_FLAGS, "version"])}

With --cli first, it takes the MCP Inspector's command line.
Exit codes: 0 all is well, 1 a server or check failed, 2 wrong usage or an unreadable file.
`;
}
