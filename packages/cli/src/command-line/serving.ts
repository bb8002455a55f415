// What the process needs when it serves a host for hours, and does not run one short command.
import { setFlags } from "./tuning.js";

const PARENT_POLL_MS = 500;
const LAST_OUTPUT_MS = 2000;

export function tuneForServing(): void {
  // A proxy keeps next to nothing, yet V8 would let tens of megabytes of garbage gather.
  setFlags("--semi-space-growth-factor=1 --heap-growing-percent=10");
  // The optimiser takes a core from the host and the server, and for the first thousands of calls it gains nothing.
  const isNode20 = process.versions.node.startsWith("20.");
  setFlags(isNode20 ? "--interrupt-budget=1000000" : "--invocation-count-for-turbofan=50000");
}

/** While stdin is held back, its end is not seen. A host that has died then shows as a new parent process. */
export function untilParentLeaves(signal: AbortSignal): AbortSignal {
  const orphaned = new AbortController();
  const parent = process.ppid;
  const look = (): void => {
    if (process.stdin.isPaused() && process.ppid !== parent) orphaned.abort();
  };
  setInterval(look, PARENT_POLL_MS).unref();
  signal.addEventListener("abort", () => orphaned.abort(signal.reason));
  if (signal.aborted) orphaned.abort(signal.reason);
  return orphaned.signal;
}

/** The process does not wait for a host that has stopped reading. */
export function abandonUnreadOutput(): void {
  const unread = process.stdout.writableLength + process.stderr.writableLength;
  if (unread > 0) setTimeout(() => process.exit(), LAST_OUTPUT_MS).unref();
}
