import { accessSync, constants, statSync } from "node:fs";
import { posix, resolve, win32 } from "node:path";

/** The files that the system would try for a command, in order. */
export function candidatesFor(program: string, env: Record<string, string | undefined>, platform: string): string[] {
  const isWindows = platform === "win32";
  const paths = isWindows ? win32 : posix;
  const variable = (name: string): string | undefined =>
    isWindows ? Object.entries(env).findLast(([key]) => key.toUpperCase() === name)?.[1] : env[name];
  const extensions = isWindows ? ["", ...(variable("PATHEXT") ?? ".COM;.EXE;.BAT;.CMD").split(";")] : [""];
  const isPath = isWindows ? /[\\/]/.test(program) : program.includes("/");
  const bases = isPath
    ? [program]
    : (variable("PATH") ?? "/usr/bin:/bin").split(paths.delimiter).map((folder) => paths.join(folder, program));
  return bases.flatMap((base) => extensions.map((extension) => base + extension));
}

export function canRun(program: string, env: Record<string, string | undefined>, cwd: string = "."): boolean {
  return candidatesFor(program, env, process.platform).some((candidate) => {
    try {
      accessSync(resolve(cwd, candidate), constants.X_OK);
      return statSync(resolve(cwd, candidate)).isFile();
    } catch {
      return false;
    }
  });
}
