import { execFileSync } from "node:child_process";
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";

export interface ProcessRow {
  pid: number;
  parent: number;
  group: number;
  /** With `pid`, it names one process for good, even after the id is reused. */
  started: number;
  hasMarker(marker: string): boolean;
}

const statBuffer = Buffer.allocUnsafe(1024);

/** One line of /proc/PID/stat. A zombie runs no more, so it gives no row. */
export function parseStat(line: string): Omit<ProcessRow, "hasMarker"> | undefined {
  // The name, in parentheses, may itself hold spaces and parentheses.
  const fields = line.slice(line.lastIndexOf(")") + 2).split(" ", 20);
  if (fields[0] === "Z" || fields[0] === "X" || fields.length < 20) return undefined;
  return { pid: parseInt(line), parent: Number(fields[1]), group: Number(fields[2]), started: Number(fields[19]) };
}

function readProcRow(pid: string): ProcessRow | undefined {
  let file: number | undefined;
  try {
    file = openSync(`/proc/${pid}/stat`, "r");
    const row = parseStat(statBuffer.toString("latin1", 0, readSync(file, statBuffer)));
    return row && { ...row, hasMarker: (marker) => readEnvironment(pid).includes(`${marker}=`) };
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function readEnvironment(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/environ`, "latin1");
  } catch {
    return "";
  }
}

/** The output of `ps -o pid,ppid,pgid,stat,lstart,command`, with the environment after the command. */
export function parsePs(output: string): ProcessRow[] {
  return output.split("\n").flatMap((line) => {
    const match = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+([^Z\s]\S*)\s+(\w+\s+\w+\s+\d+\s+[\d:]+\s+\d+)(.*)$/.exec(line);
    if (!match) return [];
    const [, pid, parent, group, , started = "", rest = ""] = match;
    const hasMarker = (marker: string): boolean => rest.includes(` ${marker}=`);
    return { pid: Number(pid), parent: Number(parent), group: Number(group), started: Date.parse(started), hasMarker };
  });
}

export function psArguments(platform: NodeJS.Platform): string[] {
  const columns = ["pid", "ppid", "pgid", "stat", "lstart", "command"].flatMap((column) => ["-o", `${column}=`]);
  return [platform === "darwin" ? "-axEww" : "-axeww", ...columns];
}

let hasProc: boolean | undefined;

/** When a process started, where that can be had without running a program. */
export function startOf(pid: number): number | undefined {
  return readProcRow(String(pid))?.started;
}

/** Ids only rise until they wrap, and the last one given out shows whether they have. */
function hasWrappedSince(pid: number): boolean {
  const lastId = Number(readFileSync("/proc/loadavg", "utf8").split(" ")[4]);
  return Number.isNaN(lastId) || lastId < pid;
}

/**
 * Every running process, or `undefined` where the system will not tell. If `recent` is the id of a process that started
 * a moment ago, processes that are older than it may be left out, which is quicker.
 */
export function readProcessTable(recent: number = 0): ProcessRow[] | undefined {
  try {
    hasProc ??= existsSync("/proc/self/stat");
    if (hasProc) {
      const names = readdirSync("/proc");
      const lowestId = existsSync("/proc/loadavg") && !hasWrappedSince(recent) ? recent : 0;
      return names.filter((name) => Number(name) >= lowestId).flatMap((name) => readProcRow(name) ?? []);
    }
    const options = { encoding: "latin1", maxBuffer: 2 ** 28, timeout: 2000, env: { LC_ALL: "C" } } as const;
    return parsePs(execFileSync("/bin/ps", psArguments(process.platform), options));
  } catch {
    return undefined;
  }
}
