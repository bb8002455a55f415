// What the proxy says on stderr, which most hosts keep as the server's log.
import { messageOf, preview } from "@mcp-rollcall/core/internal";
import { type ProxyNotice, shellQuote } from "@mcp-rollcall/project";
import { oneLine } from "./text.js";

/** Some hosts never read stderr. Past this much unread text, further lines are dropped. */
const MAX_UNREAD_BYTES = 1024 * 1024;
const MAX_NAMES = 20;

type Withheld = Extract<ProxyNotice, { kind: "withheld" }>;

function namesOf(names: readonly string[]): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => preview(name));
  return shown.join(", ") + (names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "");
}

/** `target` holds the words that name the server to `lock` and `check`. */
function withheldLines(notice: Withheld, target: readonly string[]): string[] {
  const { added, changed, hasChangedInstructions, lockfile, isLocked, capabilitiesToLock } = notice;
  const tools = [...added, ...changed];
  const declaring = capabilitiesToLock ? ["--client-capabilities", capabilitiesToLock.join()] : [];
  const commandOf = (name: string, ...more: string[]): string =>
    ["mcp-rollcall", name, "--lockfile", lockfile, ...declaring, ...more, ...target].map(shellQuote).join(" ");
  const only = isLocked && tools.length <= MAX_NAMES ? tools.map((name) => `--tool=${name}`) : [];
  return [
    ...(isLocked ? [] : [`${lockfile} has no record of this server.`]),
    ...(hasChangedInstructions ? ["Withheld, since they differ from the lockfile: the server's instructions"] : []),
    ...(changed.length > 0 ? [`Withheld, since changed: ${namesOf(changed)}`] : []),
    ...(added.length > 0 ? [`Withheld, since new: ${namesOf(added)}`] : []),
    `See what changed: ${commandOf("check")}`,
    `Accept it: ${commandOf("lock", ...only)}`,
  ];
}

function ownLines(notice: Exclude<ProxyNotice, { kind: "output" }>, target: readonly string[]): string[] {
  switch (notice.kind) {
    case "withheld":
      return withheldLines(notice, target);
    case "refused":
      return [`Refused: ${notice.message}`];
    case "reopened":
      return ["The server lost its session, and a new one is open."];
    case "unmatched":
      return [`No tool of the server matches ${namesOf(notice.items)} in --${notice.list}.`];
    case "lockfile-unreadable":
      return [`The lockfile cannot be read, so its last version still holds. ${messageOf(notice.error)}`];
  }
}

export function printNotice(notice: ProxyNotice, target: readonly string[]): void {
  if (process.stderr.writableLength > MAX_UNREAD_BYTES) return;
  const lines =
    notice.kind === "output" ? [notice.line] : ownLines(notice, target).map((line) => `mcp-rollcall: ${oneLine(line)}`);
  process.stderr.write(`${lines.join("\n")}\n`);
}
