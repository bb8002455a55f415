import type { Tool } from "../definitions.js";
import type { ServerEntry } from "../entry.js";
import type { Phase, RollcallError, ServerFailure } from "../errors.js";
import type { AbortWatch } from "../latch.js";
import { listIncluded } from "../listing/others.js";
import { listTools } from "../listing/tools.js";
import { Client } from "../protocol/client.js";
import { sleep } from "../time.js";
import type { InventoryOptions, ServerResult } from "./types.js";

export function isDisabled(entry: ServerEntry): boolean {
  return entry?.enabled === false || entry?.disabled === true;
}

export function disabledResult(name: string, { type, disabledReason }: ServerEntry): ServerResult {
  const server = {
    ...(type && { transport: type }),
    durationMs: 0,
    warnings: [],
    ...(disabledReason && { disabledReason }),
  };
  return { name, status: "disabled", server };
}

/** Connects, lists and disconnects. It rejects only on abort, and always after cleanup. */
export async function visit(
  name: string,
  entry: ServerEntry,
  options: InventoryOptions,
  signal: AbortWatch,
): Promise<ServerResult> {
  const { settle = 0 } = options;
  const clientCapabilities = options.clientCapabilities ?? entry?.clientCapabilities;
  const client = new Client(options, { signal, name, clientCapabilities, listen: settle > 0 || undefined });
  const started = Date.now();
  let phase: Phase = "connect";
  let lists: { tools: Tool[] } | undefined;
  let error: ServerFailure | undefined;
  try {
    await client.connect(entry, async (deadline) => {
      phase = "list";
      if (settle > 0) await deadline.hold(() => sleep(settle, signal));
      lists = { tools: await listTools(client, deadline) };
    });
    if (lists && options.include) Object.assign(lists, await listIncluded(client, options.include));
  } catch (thrown) {
    if (!signal.aborted) error = toFailure(client.failure(thrown, phase) as RollcallError, phase);
  }
  const durationMs = Date.now() - started;
  await client.close({ hurry: error?.code === "timeout" || error?.code === "limit-exceeded" });
  signal.throwIfAborted();

  const transport = client.transportName ?? (typeof entry?.type === "string" ? entry.type : undefined);
  const { warnings } = client.evidence;
  // On Node 20, a literal that opens with a spread and goes on gets a shape of its own each time.
  const server = Object.assign(
    transport ? { transport } : {},
    client.greeting,
    { durationMs, warnings },
    error && { error },
  );
  return { name, status: lists ? "connected" : "failed", ...lists, server } as ServerResult;
}

export function toFailure({ code, phase, message, hint, output }: RollcallError, fallback: Phase): ServerFailure {
  return { code, phase: phase ?? fallback, message, ...(hint && { hint }), ...(output && { output }) };
}
