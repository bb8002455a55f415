import { createInterface } from "node:readline";
import { RollcallError } from "@mcp-rollcall/core";
import { openBrowser } from "../command-line/browser.js";
import type { Invocation } from "../command-line/commands.js";
import { listTargets, loadTargets, theOnlyServer } from "../command-line/targets.js";
import { wholeNumber } from "../command-line/values.js";
import * as library from "../library/login.js";
import { printJson, printLines, stderr, stdout } from "../render/terminal.js";
import { count, oneLine } from "../render/text.js";

async function pastedAddress(signal: AbortSignal): Promise<string | undefined> {
  for await (const line of createInterface({ input: process.stdin, signal })) if (line.includes("?")) return line;
  return undefined;
}

export async function login(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const callbackPort = wholeNumber("callback-port", flags["callback-port"]);
  const targets = await loadTargets(invocation);
  const [name, entry] = theOnlyServer(targets);
  const { issuer, scope } = await library.login(entry, {
    ...targets.options,
    clientId: flags["client-id"],
    clientSecret: flags["client-id"] && process.env.MCP_CLIENT_SECRET,
    clientMetadataUrl: flags["client-metadata-url"],
    scope: flags.scope,
    callbackPort,
    onAuthorize(url, { signal }) {
      printLines(
        [
          "Log in at:",
          "",
          `  ${url}`,
          "",
          "If your browser is on another machine, paste the address that it ends on here.",
        ],
        stderr,
      );
      if (!flags["no-open"]) openBrowser(url);
      return pastedAddress(signal);
    },
  });

  const { tools, servers } = await listTargets({ ...targets, entries: { [name]: entry } });
  const error = servers[name]?.error;
  if (error)
    throw new RollcallError(error.code, `The login is saved, but ${name} still fails: ${error.message}`, error);
  const toolCount = tools[name]?.length ?? 0;
  if (flags.json) printJson({ server: name, issuer, scope, tools: toolCount });
  else
    printLines([
      `${stdout.green("✓")} ${oneLine(`Logged in to ${name} through ${issuer} · ${count(toolCount, "tool")}`)}`,
    ]);
  return 0;
}

export async function logout(invocation: Invocation): Promise<number> {
  const targets = await loadTargets(invocation);
  const [name, entry] = theOnlyServer(targets);
  const result = await library.logout(entry, targets.options);
  const outcome = `Logged out of ${name}. The tokens are ${result.isRevoked ? "revoked" : "forgotten here, but their issuer did not revoke them"}.`;
  if (invocation.flags.json) printJson({ server: name, ...result });
  else printLines([oneLine(result.wasLoggedIn ? outcome : `There is no login for ${name}.`)]);
  return 0;
}
