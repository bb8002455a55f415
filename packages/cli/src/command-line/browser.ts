import { spawn } from "node:child_process";
import type { FlagTable } from "./flags.js";

export const NO_OPEN_FLAG = {
  "no-open": { help: "Print the address, and open no browser" },
} as const satisfies FlagTable;

/** No shell is involved, so nothing in the address can become a command. */
function opener(): string[] {
  if (process.env.BROWSER) return [process.env.BROWSER];
  if (process.platform === "darwin") return ["open"];
  if (process.platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler"];
  return ["xdg-open"];
}

/** Opens an http or https address, and no other kind. The browser is the user's: it is neither awaited nor ended. */
export function openBrowser(address: string): void {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return;
  const [program = "", ...args] = opener();
  // Where there is no browser, the address has been printed.
  spawn(program, [...args, url.href], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
