import { homedir } from "node:os";
import { sep } from "node:path";
import { printable } from "@mcp-rollcall/core/internal";

const ASCII = /^[ -~]*$/;
const WIDE = String.raw`\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}`;

/** Built on first use: as a literal, its Unicode tables would be loaded at every start. */
let widths: RegExp | undefined;

function cellsOf(character: string): number {
  if (character < "\x7f" || "…·".includes(character)) return 1;
  widths ??= new RegExp(String.raw`([\p{Mn}\p{Me}\p{Cf}])|[${WIDE}\p{Emoji_Presentation}]`, "u");
  const match = widths.exec(character);
  return !match ? 1 : match[1] ? 0 : 2;
}

/** Terminal cells that plain text takes. */
export function widthOf(text: string): number {
  return ASCII.test(text) ? text.length : [...text].reduce((sum, character) => sum + cellsOf(character), 0);
}

/** Untrusted text, made safe and put on one line. */
export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ").trim();
}

export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

function head(text: string, width: number): string {
  let kept = "";
  for (const character of text) {
    if ((width -= cellsOf(character)) < 0) break;
    kept += character;
  }
  return kept;
}

export function fit(text: string, width: number): string {
  const start = head(text, width);
  return start === text ? text : width < 1 ? "" : `${head(start, width - 1).trimEnd()}…`;
}

export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Untrusted text, made safe and broken into lines of at most `width` cells. Indentation stays. */
export function wrap(text: string, width: number): string[] {
  return printable(text)
    .replaceAll("\t", "  ")
    .split("\n")
    .flatMap((line) => {
      const lines: string[] = [];
      for (let start = head(line, Math.max(2, width)); start !== line; start = head(line, Math.max(2, width))) {
        const space = line[start.length] === " " ? start.length : start.lastIndexOf(" ");
        const cut = space > start.length / 3 ? space : start.length;
        lines.push(line.slice(0, cut).trimEnd());
        line = line.slice(cut).trimStart();
      }
      return line || lines.length === 0 ? [...lines, line] : lines;
    });
}

export function count(number: number, noun: string): string {
  return `${String(number).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${noun}${number === 1 ? "" : "s"}`;
}

/** Relative to the current folder or to home, where it is under one of them. */
export function shortPath(file: string): string {
  const [here, home] = [process.cwd() + sep, homedir() + sep];
  if (file.startsWith(here) && here !== home && !home.startsWith(here)) return file.slice(here.length);
  return file.startsWith(home) ? `~${sep}${file.slice(home.length)}` : file;
}
