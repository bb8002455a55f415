import { escapeUnits, stringifyJson } from "@mcp-rollcall/core/internal";

type Paint = (text: string) => string;

/** An output stream, with what it can show. */
export interface Screen {
  write(text: string): void;
  readonly isTerminal: boolean;
  readonly width: number;
  bold: Paint;
  dim: Paint;
  red: Paint;
  green: Paint;
  yellow: Paint;
  cyan: Paint;
}

const PIPE_WIDTH = 120;
const MIN_WIDTH = 20;

function screenOf(stream: NodeJS.WriteStream): Screen {
  const { NO_COLOR, FORCE_COLOR, TERM, COLUMNS } = process.env;
  const isTerminal = Boolean(stream.isTTY) && TERM !== "dumb";
  const hasColor = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isTerminal);
  const paint =
    (on: number, off: number): Paint =>
    (text) =>
      hasColor && text ? `\x1b[${on}m${text}\x1b[${off}m` : text;
  return {
    write(text) {
      stream.write(text);
    },
    isTerminal,
    get width() {
      return Math.max(MIN_WIDTH, stream.columns || Number(COLUMNS) || PIPE_WIDTH);
    },
    bold: paint(1, 22),
    dim: paint(2, 22),
    red: paint(31, 39),
    green: paint(32, 39),
    yellow: paint(33, 39),
    cyan: paint(36, 39),
  };
}

export const stdout: Screen = screenOf(process.stdout);
export const stderr: Screen = screenOf(process.stderr);

/** Questions go to stderr, so that stdout stays the result. */
export const canAsk = (): boolean => Boolean(process.stderr.isTTY && process.stdin.isTTY);

/** JSON that is safe on a terminal: `JSON.stringify` leaves C1 controls and bidirectional overrides raw. */
export function toJson(value: unknown, indent: number = 2): string {
  const text = stringifyJson(value, indent);
  // Most text is plain ASCII, which is far quicker to establish than a search.
  if (Buffer.byteLength(text) === text.length && !text.includes("\x7f") && !text.includes("##[")) return text;
  return text.replace(/[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, escapeUnits);
}

/** GitHub Actions obeys `::` at the start of a line, and `##[` anywhere. */
function defuse(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "# #[");
}

export function printJson(value: unknown): void {
  stdout.write(`${toJson(value)}\n`);
}

export function printLines(lines: readonly string[], screen: Screen = stdout): void {
  if (lines.length > 0) screen.write(`${defuse(lines.join("\n"))}\n`);
}
