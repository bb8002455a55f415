import { applyRuleLevels, diffInventories, hasFailed, parseSnapshot } from "@mcp-rollcall/audit";
import { decodeText, readText } from "@mcp-rollcall/config";
import type { Finding, Inventory } from "@mcp-rollcall/core";
import type { Invocation } from "../command-line/commands.js";
import { settingsOf } from "../command-line/settings.js";
import { readStdin, STDIN } from "../command-line/sources.js";
import { UsageError } from "../command-line/usage-error.js";
import { failuresOf } from "../library/check.js";
import { printerOf } from "../render/report.js";

export async function diff({ words, flags, signal }: Invocation): Promise<number> {
  const [older, newer, extra] = words;
  if (older === undefined || newer === undefined || extra !== undefined) {
    throw new UsageError("diff needs two files: OLD and NEW", "Each is a lockfile, or saved output of list --json.");
  }
  const print = printerOf(flags);
  const { rules, failOn } = settingsOf(flags, newer);
  const read = async (word: string): Promise<Inventory> =>
    word === "-" ? parseSnapshot(decodeText(await readStdin(signal)), STDIN) : parseSnapshot(readText(word), word);
  const [before, after] = [await read(older), await read(newer)];

  const uncompared = Object.entries(before.status).flatMap(([server, status]): Finding | [] =>
    status !== "connected" && after.status[server] === "connected"
      ? {
          rule: "server-warning",
          severity: "warning",
          server,
          message: "It has no tools in the older listing, so nothing was compared",
        }
      : [],
  );
  const found = [...failuresOf(after), ...uncompared, ...diffInventories(before, after)];
  const findings = applyRuleLevels(found, rules).map((finding) =>
    newer === "-" ? finding : { ...finding, file: newer },
  );
  print({ findings }, []);
  return hasFailed(findings, failOn) ? 1 : 0;
}
