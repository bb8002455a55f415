import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface ProcessRow {
  pid: number;
  parent: number;
  group: number;
  /** With `pid`, it names one process for good, even after the id is reused. */
  started: number;
  hasMarker(marker: string): boolean;
}

/** One line of /proc/PID/stat. A zombie runs no more, so it gives no row. */
export function parseStat(line: string): Omit<ProcessRow, "hasMarker"> | undefined {
  // The name, in parentheses, may itself hold spaces and parentheses.
  const fields = line.slice(line.lastIndexOf(")") + 2).split(" ", 20);
  if (fields[0] === "Z" || fields[0] === "X" || fields.length < 20) return undefined;
  return { pid: parseInt(line), parent: Number(fields[1]), group: Number(fields[2]), started: Number(fields[19]) };
}

/** A file under /proc, or nothing if it cannot be read, as when its process has left. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function readProcRow(pid: string): ProcessRow | undefined {
  const row = parseStat(readProc(`${pid}/stat`));
  return row && { ...row, hasMarker: (marker) => readProc(`${pid}/environ`).includes(`${marker}=`) };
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

/** In some containers, the last id given out is only sampled now and then. */
const UNSEEN_IDS = 4096;

/** Ids only rise until they wrap. If they have not wrapped since `first`, none lies far beyond the last one given out. */
function idsSince(first: number): (id: number) => boolean {
  const last = Number(readProc("loadavg").split(" ")[4]);
  return first > 0 && last >= first ? (id) => id >= first && id <= last + UNSEEN_IDS : (id) => id > 0;
}

/**
 * Every running process, or `undefined` where the system will not tell. If `recent` is the id of a process that started
 * a moment ago, processes that are older than it may be left out, which is quicker.
 */
export function readProcessTable(recent: number = 0): ProcessRow[] | undefined {
  try {
    hasProc ??= readProc("self/stat") !== "";
    if (hasProc) {
      const names = readdirSync("/proc");
      const isWanted = idsSince(recent);
      return names.filter((name) => isWanted(Number(name))).flatMap((name) => readProcRow(name) ?? []);
    }
    const options = { encoding: "latin1", maxBuffer: 2 ** 28, timeout: 2000, env: { LC_ALL: "C" } } as const;
    return parsePs(execFileSync("/bin/ps", psArguments(process.platform), options));
  } catch {
    return undefined;
  }
}
