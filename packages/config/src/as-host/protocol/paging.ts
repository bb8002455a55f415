import { type Exchange, preview } from "@mcp-rollcall/core/internal";
import { type Hearing, resultOf } from "./hearing.js";

const RULE = "host-pages";
const ONE_PAGE = "The server must send all of its tools in one page.";
const NO_LAST_CURSOR = "The server must leave nextCursor out on the last page.";

/** The pages that the host asks for, of those that we got. */
export function pagesRead(hearing: Hearing): Exchange[] {
  const { host, facts, seen } = hearing;
  const rule = facts.pages?.value;
  const fail = (message: string, hint: string): void => hearing.fail(facts.pages, { rule: RULE, message, hint });
  if (!rule) {
    const message = `The tool list has ${seen.pages.length} pages, and whether ${host} follows them is not known`;
    if (seen.pages.length > 1)
      hearing.note("info", { rule: RULE, message, hint: "A list of one page works in every host." });
    return seen.pages.filter(({ reply }) => !reply?.error);
  }
  if (!rule.follows) return seen.pages.slice(0, 1);

  const read: Exchange[] = [];
  const cursors = new Set<string>();
  for (const page of seen.pages) {
    if (page.reply?.error) {
      if (read.length > 0)
        fail(`The server refuses its own cursor for page ${read.length + 1}, so ${host} gets no tool`, NO_LAST_CURSOR);
      break;
    }
    read.push(page);
    const { nextCursor } = resultOf(page);
    if (nextCursor === null && rule.followsNull) {
      const message = `nextCursor is null, which ${host} does not take for the last page, so it may ask without end`;
      hearing.note("warning", { rule: RULE, message, hint: NO_LAST_CURSOR });
    }
    if (typeof nextCursor !== "string") break;
    if (cursors.has(nextCursor) && rule.refusesRepeats) {
      fail(`The cursor ${preview(nextCursor, 40)} comes on two pages, so ${host} gets no tool`, NO_LAST_CURSOR);
      break;
    }
    cursors.add(nextCursor);
  }
  if (rule.maxPages !== undefined && read.length > rule.maxPages) {
    fail(
      `The tool list has over ${rule.maxPages} pages, so ${host} gets no tool`,
      "The server must send larger pages.",
    );
  }
  return read;
}

const MAX_NAMES_SHOWN = 5;

/** Reports the tools that stand on pages which the host never asks for. */
export function reportUnread(hearing: Hearing, names: string[]): void {
  if (names.length === 0) return;
  const { host, facts } = hearing;
  const more = names.length > MAX_NAMES_SHOWN ? ` and ${names.length - MAX_NAMES_SHOWN} more` : "";
  const missed = `so it misses ${names.slice(0, MAX_NAMES_SHOWN).join(", ")}${more}`;
  const remark = facts.pages?.value.follows
    ? {
        message: `${host} finds no string nextCursor for the next page, ${missed}`,
        hint: "The server must send its cursor as a string named nextCursor.",
      }
    : { message: `${host} reads only the first page of the tool list, ${missed}`, hint: ONE_PAGE };
  hearing.note("error", { rule: RULE, ...remark });
}
