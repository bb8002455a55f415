import type { ServerEntry } from "../entry.js";
import { isRecord } from "../json.js";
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

/** The jobs of one origin, or all local ones. */
interface Queue<Job> {
  isLocal: boolean;
  waiting: Job[];
  /** The index in `waiting` of the job that starts next. */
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
  signal: AbortSignal,
  work: (job: Job) => Promise<void>,
): Promise<void> {
  const queues = new Map<string, Queue<Job>>();
  for (const job of jobs) {
    const origin = originOf(job.entry);
    const queue = queues.get(origin) ?? { isLocal: origin === LOCAL, waiting: [], next: 0, running: 0 };
    queue.waiting.push(job);
    queues.set(origin, queue);
  }
  const local = queues.get(LOCAL);
  /** Remote queues that have a job and room for it. They take turns. */
  const ready = new Set([...queues.values()].filter((queue) => !queue.isLocal));
  const hasRoom = (queue: Queue<Job>): boolean =>
    queue.next < queue.waiting.length && queue.running < (queue.isLocal ? limits.local : limits.perOrigin);
  let running = 0;

  return new Promise((resolve) => {
    const nextQueue = (): Queue<Job> | undefined => {
      if (signal.aborted || running >= limits.total) return undefined;
      if (local && hasRoom(local)) return local;
      const [first] = ready;
      const runningRemote = running - (local?.running ?? 0);
      return runningRemote < limits.remote ? first : undefined;
    };
    const start = (queue: Queue<Job>): void => {
      const changeRunning = (change: number): void => {
        running += change;
        queue.running += change;
        if (!queue.isLocal && hasRoom(queue)) ready.add(queue);
      };
      const job = queue.waiting[queue.next++] as Job;
      ready.delete(queue);
      changeRunning(1);
      void work(job).then(() => {
        changeRunning(-1);
        // An origin keeps its place while it has jobs, so that the next one finds an open socket.
        if (!queue.isLocal && hasRoom(queue) && !signal.aborted) start(queue);
        startWhatFits();
      });
    };
    const startWhatFits = (): void => {
      for (let queue = nextQueue(); queue; queue = nextQueue()) start(queue);
      if (running === 0) resolve();
    };
    startWhatFits();
  });
}
