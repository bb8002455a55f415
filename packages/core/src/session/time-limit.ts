import { RollcallError } from "../errors.js";
import { requirePositive } from "../options.js";
import { Deadline, formatDuration } from "../time.js";

/** Runs `work` with a signal that aborts with `signal`, or after `maxTime`. Nothing restarts or pauses that clock. */
export function withinMaxTime<Value>(
  maxTime: number | undefined,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal | undefined) => Promise<Value>,
): Promise<Value> {
  if (maxTime === undefined) return work(signal);
  requirePositive("maxTime", maxTime);
  const expired = (): RollcallError =>
    new RollcallError("timeout", `No result within the maximum time of ${formatDuration(maxTime)}`, {
      hint: "The request was cancelled. Allow it more time if it needs that.",
    });
  return new Deadline(maxTime, expired, signal).run((limit) => work(limit.signal));
}
