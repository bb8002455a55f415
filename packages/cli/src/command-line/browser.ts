import { spawn } from "node:child_process";

/** No shell is involved, so nothing in the address can become a command. */
export function openerFor(platform: string, env: Record<string, string | undefined>): string[] {
  if (env.BROWSER) return [env.BROWSER];
  return platform === "darwin"
    ? ["open"]
    : platform === "win32"
      ? ["rundll32", "url.dll,FileProtocolHandler"]
      : ["xdg-open"];
}

/** Opens an http or https address, and no other kind. The browser is the user's: it is neither awaited nor ended. */
export function openBrowser(address: string): void {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return;
  const [program = "", ...args] = openerFor(process.platform, process.env);
  // Where there is no browser, the address has been printed.
  spawn(program, [...args, url.href], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
