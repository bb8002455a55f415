import type { ServerEntry } from "../entry.js";
import { isRecord } from "../json.js";
import type { AbortWatch } from "../latch.js";
import { requirePositive } from "../options.js";

export interface Concurrency {
  total: number;
  /** Servers without a URL. Each costs a process. */
  local: number;
  remote: number;
  perOrigin: number;
}

/** A remote server may hold two sockets, and all of them must fit within 1,024 open files. */
export const DEFAULT_CONCURRENCY: Readonly<Concurrency> = { total: Infinity, local: 16, remote: 400, perOrigin: 64 };

export function concurrencyOf(choice: number | Partial<Concurrency> = {}): Concurrency {
  const given = isRecord(choice) ? choice : { total: choice, local: choice, remote: choice };
  const limits = { ...DEFAULT_CONCURRENCY };
  for (const key of Object.keys(limits) as (keyof Concurrency)[]) {
    requirePositive("concurrency", given[key]);
    limits[key] = given[key] ?? limits[key];
  }
  return limits;
}

interface Lane<Job> {
  isLocal: boolean;
  waiting: Job[];
  next: number;
  running: number;
}

const LOCAL = "";

function originOf(entry: ServerEntry): string {
  if (typeof entry?.url !== "string" || entry.command) return LOCAL;
  return /^[^/]*\/\/[^/?#]*/.exec(entry.url)?.[0] ?? "remote";
}

/**
 * Runs every job within the limits, and resolves when all that were started have ended. Each origin has its own
 * queue, so a full one holds up no other. `work` must not reject. No job starts once `signal` has aborted.
 */
export function schedule<Job extends { entry: ServerEntry }>(
  jobs: Iterable<Job>,
  limits: Concurrency,
  signal: AbortWatch,
  work: (job: Job) => Promise<void>,
): Promise<void> {
  const lanes = new Map<string, Lane<Job>>();
  for (const job of jobs) {
    const origin = originOf(job.entry);
    const lane = lanes.get(origin) ?? { isLocal: origin === LOCAL, waiting: [], next: 0, running: 0 };
    lane.waiting.push(job);
    lanes.set(origin, lane);
  }
  const local = lanes.get(LOCAL);
  /** Remote lanes that have a job and room for it. They take turns. */
  const ready = new Set([...lanes.values()].filter((lane) => !lane.isLocal));
  const hasRoom = (lane: Lane<Job>): boolean =>
    lane.next < lane.waiting.length && lane.running < (lane.isLocal ? limits.local : limits.perOrigin);
  let running = 0;

  return new Promise((resolve) => {
    const nextLane = (): Lane<Job> | undefined => {
      if (signal.aborted || running >= limits.total) return undefined;
      if (local && hasRoom(local)) return local;
      const [first] = ready;
      return running - (local?.running ?? 0) < limits.remote ? first : undefined;
    };
    const start = (lane: Lane<Job>): void => {
      const count = (change: number): void => {
        running += change;
        lane.running += change;
        if (!lane.isLocal && hasRoom(lane)) ready.add(lane);
      };
      const job = lane.waiting[lane.next++] as Job;
      ready.delete(lane);
      count(1);
      void work(job).then(() => {
        count(-1);
        // An origin keeps its place while it has jobs, so that the next one finds an open socket.
        if (!lane.isLocal && hasRoom(lane) && !signal.aborted) start(lane);
        fill();
      });
    };
    const fill = (): void => {
      for (let lane = nextLane(); lane; lane = nextLane()) start(lane);
      if (running === 0) resolve();
    };
    fill();
  });
}
