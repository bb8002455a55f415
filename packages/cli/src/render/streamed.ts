import type { ServerResult, Tool } from "@mcp-rollcall/core";
import { settlesWithin, toInventory } from "@mcp-rollcall/core/internal";
import type { Targets } from "../command-line/targets.js";
import { streamEntries } from "../library/list.js";
import { withProgress } from "./progress.js";
import { stdout, toJson } from "./terminal.js";

type Matches = ((tool: Tool) => boolean) | undefined;

const shown = (tools: Tool[] | undefined, matches: Matches): Tool[] | undefined =>
  matches ? tools?.filter(matches) : tools;

/** Prints a line for each server as it finishes. Says whether any failed. */
export async function printEach({ entries, options }: Targets, matches: Matches): Promise<boolean> {
  let hasFailure = false;
  for await (const result of streamEntries(entries, options)) {
    hasFailure ||= result.status === "failed";
    const isTaken = process.stdout.write(`${toJson({ ...result, tools: shown(result.tools, matches) }, 0)}\n`);
    // Waiting for a slow reader is what keeps memory flat.
    if (!isTaken)
      await settlesWithin(new Promise((resolve) => process.stdout.write("", resolve)), Infinity, options.signal);
  }
  return hasFailure;
}

/** Prints the inventory as compact JSON. Tools are kept as bytes, which costs the garbage collector nothing. */
export async function printCompact({ entries, options }: Targets, matches: Matches): Promise<boolean> {
  const names = Object.keys(entries);
  const finished = new Map<string, { result: Omit<ServerResult, "tools">; bytes?: Buffer }>();
  await withProgress(names, async (onServer) => {
    for await (const { tools, ...result } of streamEntries(entries, { ...options, onServer })) {
      finished.set(result.name, { result, bytes: tools && Buffer.from(toJson(shown(tools, matches), 0)) });
    }
  });
  const inOrder = names.flatMap((name) => finished.get(name) ?? []);
  const { tools, ...rest } = toInventory(
    inOrder.map(({ result }) => result),
    options,
  );
  const members = inOrder.flatMap(({ result, bytes }) =>
    bytes ? [Buffer.from(`,${toJson(result.name)}:`), bytes] : [],
  );
  stdout.write('{"tools":{');
  process.stdout.write(Buffer.concat(members).subarray(1));
  stdout.write(`},${toJson(rest, 0).slice(1)}\n`);
  return Object.values(rest.status).includes("failed");
}
