import { sep } from "node:path";
import { contextOf } from "@mcp-rollcall/config";
import { printable } from "@mcp-rollcall/core/internal";

/** Untrusted text, made safe and put on one line. */
export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ").trim();
}

/** Such as `1 tool` and `1,200 tools`. */
export function count(number: number, noun: string): string {
  const digits = String(number).replace(/\B(?=(?:\d{3})+$)/g, ",");
  return `${digits} ${noun}${number === 1 ? "" : "s"}`;
}

/** Relative to the current folder or to home, where it is under one of them. */
export function shortPath(file: string): string {
  const here = process.cwd() + sep;
  const home = contextOf().home + sep;
  if (file.startsWith(here) && !home.startsWith(here)) return file.slice(here.length);
  return file.startsWith(home) ? `~${sep}${file.slice(home.length)}` : file;
}
