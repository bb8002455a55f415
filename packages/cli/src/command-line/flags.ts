import { HOSTS } from "@mcp-rollcall/config";
import { LOG_LEVELS, PROTOCOL_CHOICES } from "@mcp-rollcall/core/internal";

export interface Flag {
  /** The placeholder of its value. A flag without one is a switch. */
  value?: string;
  short?: string;
  repeats?: true;
  choices?: readonly string[];
  help: string;
}

/** Every flag, once. Parsing, help, completion and the reference's test all read this table. */
export const FLAGS = {
  server: { value: "NAME", short: "s", repeats: true, help: "Pick this server from the config" },
  host: {
    value: "HOST",
    choices: HOSTS,
    help: "The host whose dialect the config is in; with no target, whose configs to use",
  },
  input: { value: "ID=VALUE", repeats: true, help: "Give a value for ${input:ID}" },
  yes: { short: "y", help: "Trust the project configs that are found" },
  header: { value: "'NAME: VALUE'", short: "H", repeats: true, help: "Send a header to a URL target" },
  transport: { value: "TYPE", help: "The type of a URL target: http, sse or a plugin's" },
  env: { value: "NAME=VALUE", short: "e", repeats: true, help: "Set a variable for a command target" },
  cwd: { value: "DIR", help: "The working folder of a command target" },
  timeout: { value: "MS", help: "Bound connecting, and then each step, in place of the entry's timeout (30000)" },
  protocol: { value: "ERA", choices: PROTOCOL_CHOICES, help: "auto, modern, legacy or a revision (auto)" },
  "client-capabilities": { value: "LIST", help: "Declare any of roots,sampling,elicitation" },
  limit: { value: "NAME=N", repeats: true, help: "Set messageBytes, listingBytes, pages or depth" },
  concurrency: { value: "N", help: "Servers at once (16 local and 400 remote)" },
  settle: { value: "MS", help: "Wait before listing, for servers that register tools late" },
  json: { help: "Print one JSON document and nothing else" },
  summary: { help: "Show servers only" },
  verbose: { short: "v", help: "Show more: whole definitions, or every place searched" },
  grep: { value: "PATTERN", help: "Show only tools whose name or description matches" },
  include: { value: "LIST", help: "Also list any of resources,prompts" },
  arg: { value: "NAME=VALUE", short: "a", repeats: true, help: "Give one argument; its type follows the schema" },
  args: { value: "JSON", help: "Give arguments as a JSON object, @FILE, or - for stdin" },
  params: { value: "JSON", help: "The request's params: a JSON object, @FILE, or - for stdin" },
  output: { value: "PATH", short: "o", help: "Save images, audio and blobs to this file or folder" },
  root: { value: "DIR", repeats: true, help: "Offer this folder to the server as a root" },
  "log-level": { value: "LEVEL", choices: LOG_LEVELS, help: "Ask for log messages from this level on" },
  curl: { help: "Print a curl script for the request, instead of sending it" },
  scope: { value: "SCOPES", help: "Ask for these OAuth scopes too, separated by spaces" },
  "client-id": { value: "ID", help: "Use a client that is registered already; its secret goes in MCP_CLIENT_SECRET" },
  "client-metadata-url": { value: "URL", help: "Use a client metadata document, where the server takes one" },
  "callback-port": { value: "N", help: "The loopback port of the redirect (any free one)" },
  port: { value: "N", help: "The page's loopback port (any free one)" },
  "no-open": { help: "Print the address, and open no browser" },
  plugin: { value: "MODULE", repeats: true, help: "Load transports from a file or a package" },
  trace: { help: "Show every message and HTTP exchange on stderr" },
  "trace-file": { value: "FILE", help: "Append the trace to a file, as JSON lines" },
  tokens: { help: "Estimate what the tools cost in tokens" },
  format: {
    value: "FORMAT",
    choices: ["text", "json", "ndjson", "markdown", "github", "sarif"],
    help: "text or json; ndjson for list; markdown, github or sarif for findings",
  },
  lockfile: { value: "FILE", help: "The lockfile (mcp-rollcall.lock.json beside the config)" },
  profile: { value: "LIST", repeats: true, help: "Add the limits of openai,anthropic,gemini,bedrock,vscode,cursor" },
  "max-tokens": { value: "N", help: "Fail if the allowed tools cost more" },
  rule: { value: "RULE=LEVEL", repeats: true, help: "Set RULE[@SERVER[/TOOL]] to error, warning, info or off" },
  "fail-on": { value: "LEVEL", choices: ["error", "warning", "info"], help: "The least severity that fails (error)" },
  settings: { value: "FILE", help: "The settings (mcp-rollcall.settings.json beside the config)" },
  tools: { value: "LIST", repeats: true, help: "The tools to allow, separated by commas" },
  "read-only": { help: "Allow the tools that say they are read-only" },
  write: { help: "Apply the change" },
  help: { short: "h", help: "Show help" },
  version: { short: "V", help: "Show the version" },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export type Flags = {
  [Name in FlagName]?: (typeof FLAGS)[Name] extends { repeats: true }
    ? string[]
    : (typeof FLAGS)[Name] extends { value: string }
      ? string
      : boolean;
};

/** Every command takes these. */
export const GLOBAL_FLAGS: readonly FlagName[] = ["plugin", "trace", "trace-file", "help"];
