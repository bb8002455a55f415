// What the proxy says on stderr, which most hosts keep as the server's log.
import { messageOf, preview, printable } from "@mcp-rollcall/core/internal";
import { type ProxyNotice, shellQuote } from "@mcp-rollcall/project";

/** Some hosts never read stderr. Past this much unread text, further lines are dropped. */
const MAX_UNREAD_BYTES = 1024 * 1024;
const MAX_NAMES = 20;

type Withheld = Extract<ProxyNotice, { kind: "withheld" }>;

/** How `lock` and `check` are told which server is meant. */
export interface LockTarget {
  words: readonly string[];
  /** Says what to put in place of a word that the proxy does not know, or must not print. */
  placeholderNote?: string;
}

/** Safe text on one line. Its spaces stay, since they count in a command. */
const lineOf = (text: string): string => printable(text).replaceAll("\n", " ");

function namesOf(names: readonly string[]): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => preview(name));
  return shown.join(", ") + (names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "");
}

function withheldLines(notice: Withheld, { words, placeholderNote }: LockTarget): string[] {
  const { added, changed, hasChangedInstructions, lockfile, isLocked, capabilitiesToLock } = notice;
  const tools = [...added, ...changed];
  const declaring = capabilitiesToLock ? ["--client-capabilities", capabilitiesToLock.join()] : [];
  const commandOf = (name: string, ...more: string[]): string =>
    ["mcp-rollcall", name, "--lockfile", lockfile, ...declaring, ...more, ...words].map(shellQuote).join(" ");
  const canNameAll = tools.length <= MAX_NAMES && tools.every((name) => lineOf(name) === name);
  const only = isLocked && canNameAll ? tools.map((name) => `--tool=${name}`) : [];
  return [
    ...(isLocked ? [] : [`${lockfile} has no record of this server.`]),
    ...(hasChangedInstructions ? ["Withheld, since they differ from the lockfile: the server's instructions"] : []),
    ...(changed.length > 0 ? [`Withheld, since changed: ${namesOf(changed)}`] : []),
    ...(added.length > 0 ? [`Withheld, since new: ${namesOf(added)}`] : []),
    `See what changed: ${commandOf("check")}`,
    `Accept it: ${commandOf("lock", ...only)}`,
    ...(placeholderNote ? [placeholderNote] : []),
  ];
}

function ownLines(notice: Exclude<ProxyNotice, { kind: "output" }>, target: LockTarget): string[] {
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

export function printNotice(notice: ProxyNotice, target: LockTarget): void {
  if (process.stderr.writableLength > MAX_UNREAD_BYTES) return;
  const lines =
    notice.kind === "output" ? [notice.line] : ownLines(notice, target).map((line) => `mcp-rollcall: ${lineOf(line)}`);
  process.stderr.write(`${lines.join("\n")}\n`);
}
